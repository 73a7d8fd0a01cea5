// The teacher's screen: the projector, their own view beside it, and the controls below.

import { fold } from "../../controls/fold.js";
import { box, say } from "../../homework/page/elements.js";
import { addressOf } from "../../live/address.js";
import { isPending, pending, send, unfoldMore } from "../../live/channel.js";
import { button, enable, html, set } from "../../live/dom.js";
import { Adding } from "./choosing.js";
import { bringSeats, held, isStored, keepRoom, letGo } from "./holding.js";
import { listen, stopListening } from "./news.js";
import { Notice, showOnly } from "./parts.js";
import { Projector, qrImage } from "./projector.js";
import { Roster } from "./roster.js";

const UNKEPT = "This browser will not store the class, so do not refresh or close this tab.";

const steer = (changes) => send("steer", changes);

function leave(forGood) {
  stopListening();
  letGo(forGood);
  send("leave_class");
}

/** Only those that it lacks, since a class can grow. */
function listStops(select, stops) {
  for (const [value, text, label] of stops.slice(select.length)) {
    if (label && select.lastChild.label !== label) select.append(html("optgroup", { label }));
    (label ? select.lastChild : select).append(html("option", { value, text }));
  }
}

export class TeacherScreen {
  projector = new Projector();
  roster = new Roster();
  controls = new Controls();
  notice = new Notice();
  count = html("b", { class: "count", role: "status" });
  joining = html("span", { class: "hint" });
  warning = html("p", { class: "lab refusal" });
  running = box(
    "class-room teaching",
    box("lab strip", this.count, this.joining),
    this.warning,
    box("beside", this.projector.element, this.roster.element),
    this.controls.element,
    this.controls.adding.element,
  );
  waiting = box("class-room", this.notice.element);
  element = html("div");

  constructor() {
    this.notice.element.append(button("Leave", () => leave(false)));
  }

  /** @param {TeachingScene} scene */
  draw({ key, stamp, ended, notice, room }) {
    if (isPending("hold_room", "leave_class")) return;
    if (ended && notice) {
      stopListening();
      letGo(true);
      this.notice.draw(notice);
      showOnly(this.element, this.waiting);
    } else if (ended || !held) {
      leave(true);
    } else if (room) {
      const lacking = keepRoom(key, room);
      const [life] = stamp.split(" ");
      if (lacking && this.broughtTo !== life) {
        this.broughtTo = life;
        bringSeats();
      }
      listen(stamp);
      showOnly(this.element, this.running);
      this.drawRoom(room);
    } else {
      held.key = key;
      listen(stamp);
      this.notice.draw(`Class ${held.code}`, notice);
      showOnly(this.element, this.waiting);
    }
  }

  /** @param {Leading} room */
  drawRoom(room) {
    const { plan, invitation, code, projector } = room;
    say(this.count, `${projector.count}${plan.paused ? " · paused" : ""}`);
    const how = plan.locked ? `${code} is locked` : `Join at ${invitation.address} with ${code}`;
    say(this.joining, projector.kind === "lobby" && !plan.locked ? "" : how);
    say(this.warning, isStored ? "" : UNKEPT);
    set(this.running, { "data-kind": projector.kind });
    this.roster.draw(room);
    this.controls.draw(room);
    this.projector.draw(room);
  }

  stop() {
    this.projector.step.stop();
  }
}

class Controls {
  /** @type {Leading} */
  room = null;
  back = button("Back", () => steer({ at: this.ahead("at") - 1 }));
  stop = this.stops("Step", (at) => steer({ at }));
  next = button("Next", () => steer({ at: this.ahead("at") + 1 }));
  reveal = button("", () => send("reveal", { shown: this.room.shown ? 2 : 1 }));
  hide = button("Hide", () => send("reveal", { shown: 0 }));
  led = button("Follow me", () => send("lead"));
  free = button("Run free", () => send("set_free"));
  first = this.stops("First free step", (at) => this.freeWithin(at, this.room.span[1]));
  last = this.stops("Last free step", (at) => this.freeWithin(this.room.span[0], at));
  span = box("row span", this.first, "to", this.last);
  switches = {
    paused: this.switch("Pause", "paused"),
    names: this.switch("Show names on the projector", "names"),
    locked: this.switch("Lock the class", "locked"),
  };
  window = html("a", { target: "_blank", text: "Open the projector in a new window" });
  image = html("img", { alt: "QR code that leads the class" });
  link = html("a", { target: "_blank" }, this.image);
  phone = html(
    "details",
    { ontoggle: () => unfoldMore("phone", this.phone.open) },
    html("summary", { text: "Lead from your phone" }),
    html("p", { class: "hint", text: "Whoever scans this can lead. Keep it off the projector." }),
    this.link,
  );
  adding = new Adding();
  more = fold(
    html("summary", { text: "More" }),
    box(
      "panel",
      button("Add to the class", () => {
        this.more.open = false;
        this.adding.open(this.room);
      }),
      this.switches.names,
      this.switches.locked,
      this.window,
      this.phone,
      button("Put the class aside", () => leave(false)),
      button("End the class", () => confirm(this.room.ending) && send("end_class")),
    ),
    { class: "more", ontoggle: () => this.phone.removeAttribute("open") },
  );
  element = box(
    "lab bar",
    box("row", this.back, this.stop, this.next),
    box("row", this.reveal, this.hide),
    box("row pace", box("group", this.led, this.free), this.span, this.switches.paused, this.more),
  );

  stops(label, choose) {
    const onchange = ({ target }) => choose(target.selectedIndex);
    return html("select", { "aria-label": label, onchange });
  }

  switch(text, name) {
    return button(text, () => steer({ [name]: !this.ahead(name) }));
  }

  freeWithin(first, last) {
    send("set_free", { span: [first, last] });
  }

  /** Part of the plan, as it will be once the requests on their way have arrived. */
  ahead(part) {
    const asked = pending().findLast((one) => one.name === "steer" && part in one.arguments);
    return (asked?.arguments ?? this.room.plan)[part];
  }

  /** @param {Leading} room */
  draw(room) {
    this.room = room;
    const { plan, stops, span, shown, reveals, own, code } = room;
    const at = this.ahead("at");
    for (const [select, place] of [
      [this.stop, at],
      [this.first, span[0]],
      [this.last, span[1]],
    ]) {
      listStops(select, stops);
      if (select.selectedIndex !== place) select.selectedIndex = place;
    }
    enable(this.back, at > 0);
    enable(this.next, at < stops.length - 1);
    say(set(this.reveal, { class: "primary" }), reveals[shown]);
    set(this.next, { class: reveals[shown] ? null : "primary" });
    set(this.hide, { hidden: !shown });
    set(this.led, { "aria-pressed": String(!plan.free) });
    set(this.free, { "aria-pressed": String(Boolean(plan.free)) });
    set(this.span, { hidden: !plan.free });
    for (const [name, element] of Object.entries(this.switches)) {
      set(element, { "aria-pressed": String(this.ahead(name)) });
    }
    set(this.window, { href: addressOf("class", `teach=${code}&present=1`), hidden: !own });
    set(this.phone, { hidden: !own });
    set(this.link, { href: own?.second_screen?.[0] });
    qrImage(this.image, own?.second_screen?.[1]);
  }
}
