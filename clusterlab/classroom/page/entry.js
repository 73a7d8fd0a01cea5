// Before a class: a student's code and name, and what a teacher's class is to do.

import { box, labelled, say } from "../../homework/page/elements.js";
import { isPending, send } from "../../live/channel.js";
import { button, enable, html, set } from "../../live/dom.js";
import { call, routeBy } from "../../live/wire.js";
import { Choosing } from "./choosing.js";
import { forget, hold, invited, storedClasses } from "./holding.js";
import { onSubmit, textBox } from "./parts.js";

const AWAY = "The server cannot be reached. Check the connection, and try again.";
const WHEN = new Intl.DateTimeFormat("en", { weekday: "long", hour: "numeric", minute: "numeric" });

export class Entry {
  join = new Join();
  start = new Start();
  element = box("lab entry", this.join.element, this.start.element);

  /** @param {EntryScene} scene */
  draw(scene) {
    set(this.start.element, { hidden: scene.joining });
    this.join.draw(scene);
    this.start.draw(scene);
  }
}

/** The classes of one kind that this browser could carry on with. */
function earlier(isOfKind, title) {
  return storedClasses()
    .filter(isOfKind)
    .map((one) => {
      const remove = () => {
        if (!confirm(`Delete what this browser holds of class ${one.code}?`)) return;
        forget(one);
        row.remove();
      };
      const row = box(
        "row",
        button(title(one), () => hold(one)),
        html("span", { class: "hint", text: WHEN.format(one.when) }),
        button("Delete", remove, { class: "quiet" }),
      );
      return row;
    });
}

class Join {
  code = textBox({ class: "code", maxlength: 9, autocapitalize: "characters", required: true });
  name = textBox({ required: true });
  enter = html("button", { class: "primary", text: "Join" });
  refusal = html("p", { class: "refusal", role: "alert" });
  element = html(
    "form",
    { class: "join", onsubmit: onSubmit(() => this.knock()) },
    html("h2", { text: "Join a class" }),
    labelled("Code", this.code),
    labelled("Your name", this.name),
    this.enter,
    this.refusal,
    ...earlier(
      ({ record }) => record,
      ({ record, code }) => `Continue as ${record.name} in ${code}`,
    ),
  );
  trouble = "";
  knocking = false;

  constructor() {
    this.code.value = invited.room ?? "";
  }

  /** The QR code's link holds the room's key. A typed code is exchanged for it. */
  async knock() {
    if (this.enter.ariaDisabled === "true") return;
    const code = this.code.value.toUpperCase().replace(/[^0-9A-Z]/g, "");
    const plain = (name) => name.trim().toLowerCase();
    // A student who closed the tab scans the code again, and would be counted twice.
    const before = storedClasses().find(
      (one) => one.code === code && one.record && plain(one.record.name) === plain(this.name.value),
    );
    if (before && confirm(`${before.record.name} has joined from this browser. Is that you?`)) {
      return hold(before);
    }
    let key = code === invited.room && invited.key;
    routeBy(code);
    [this.trouble, this.knocking] = ["", true];
    this.draw(this.scene);
    try {
      const response = key ? null : await call("door", "");
      if (response?.ok) key = await response.text();
      else if (response) this.trouble = response.status < 500 ? await response.text() : AWAY;
    } catch {
      this.trouble = AWAY;
    }
    this.knocking = false;
    if (key) send("join_class", { key, name: this.name.value }, { kept: true });
    this.draw(this.scene);
  }

  /** @param {EntryScene} scene */
  draw(scene) {
    if (!this.scene && scene.joining) {
      queueMicrotask(() => (this.code.value ? this.name : this.code).focus());
    }
    this.scene = scene;
    const busy = this.knocking || isPending("join_class");
    enable(this.enter, !busy);
    set(this.name, { maxlength: scene.menu.longest_name });
    say(this.refusal, busy ? "" : this.trouble || scene.refusal);
  }
}

class Start {
  choosing = new Choosing();
  element = html(
    "form",
    {
      class: "start choosing",
      onsubmit: onSubmit(() => send("start_class", this.choosing.chosen)),
    },
    html("h2", { text: "Teach a class" }),
    ...earlier(
      ({ secret }) => secret,
      ({ code }) => `Carry on teaching ${code}`,
    ),
    ...this.choosing.elements,
    html("button", { class: "primary", text: "Start the class" }),
  );

  /** @param {EntryScene} scene */
  draw({ menu, chosen }) {
    if (!this.choosing.menu) this.choosing.offer(menu, { ticked: chosen });
  }
}
