// What the room sees. The teacher's own view shows it too, beside the list of students.

import { Player } from "../../course/player.js";
import { box, say } from "../../homework/page/elements.js";
import { send } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { ClassPicture, Notice, showOnly } from "./parts.js";
import { drawBars, drawNumberLine, Rings, Wall } from "./tallies.js";

const MOST_BARS = 5;

export const qrImage = (image, code) =>
  set(image, { src: code && `data:image/svg+xml,${encodeURIComponent(code)}`, hidden: !code });

export class Projector {
  element = box("screen projector");
  notice = new Notice();
  lobby = new Lobby();
  step = new Step();
  picture = new ClassPicture((address) => send("open_data_in", { address }));
  questions = html("ol");
  note = html("p", { role: "status" });
  survey = box(
    "lab survey",
    html("h2", { text: "Cluster the class" }),
    this.note,
    this.questions,
    this.picture.element,
    this.picture.labs,
  );
  finished = html("ul", { class: "bars" });
  exercises = box(
    "lab notice-screen",
    html("h2", { text: "How many have finished" }),
    this.finished,
    button("Open the mark sheet", () => send("collect_work"), { class: "collect" }),
  );

  /** @param {Leading} room */
  draw(room) {
    const scene = room.projector;
    if (!scene.step) this.step.stop();
    showOnly(this.element, this.partFor(room));
    if (scene.step) this.step.draw(scene);
  }

  /** @param {Leading} room */
  partFor(room) {
    const { step, recap, survey, finished, present } = room.projector;
    if (step) return this.step.player.element;
    if (recap) return this.notice.draw("What you now know", "", recap);
    if (survey) {
      if (!this.questions.firstChild) {
        this.questions.append(...survey.questions.map((text) => html("li", { text })));
      }
      set(this.questions, { hidden: Boolean(survey.square) });
      say(this.note, survey.note);
      this.picture.draw(survey);
      return this.survey;
    }
    if (!finished) return this.lobby.draw(room);
    const lines = finished.map(([text, count]) => ({ text, count }));
    drawBars(this.finished, lines, present);
    return this.exercises;
  }
}

class Lobby {
  address = html("b", { class: "address" });
  code = html("b", { class: "code" });
  names = html("p", { class: "hint" });
  warning = html("p", { class: "refusal" });
  image = html("img", { alt: "QR code that joins the class" });
  element = box(
    "lab lobby",
    box(
      "how-to-join",
      html("p", { class: "say", text: "Go to" }),
      this.address,
      html("p", { class: "say", text: "and type the code" }),
      this.code,
      this.names,
      this.warning,
    ),
    this.image,
  );

  /** @param {Leading} room */
  draw({ invitation, code, projector }) {
    say(this.address, invitation.address);
    say(this.code, code);
    say(this.names, projector.names);
    say(this.warning, invitation.warning);
    qrImage(this.image, invitation.qr_code);
    return this.element;
  }
}

class Step {
  player = new Player();
  rings = new Rings(this.player.stage);
  wall = new Wall();
  bars = html("ul", { class: "bars" });
  line = html("div", { class: "number-line", role: "img", "aria-label": "The numbers given" });
  whose = html("b");
  spotlight = box(
    "row spotlight",
    this.whose,
    button("Step back", () => send("step_board", { move: "back" })),
    button("Step on", () => send("step_board", { move: "next" })),
    button("Close", () => send("bring_up", { seat: "" })),
  );

  constructor() {
    this.player.task.append(this.line, this.bars);
    this.player.foot.append(this.spotlight);
    this.player.element.append(this.wall.element);
  }

  /** @param {ProjectorScene} scene */
  draw({ step, votes, wall, spotlight, present }) {
    const { kind, options } = step.telling.asking;
    set(this.player.element, { "data-wall": Boolean(wall?.length), "data-votes": Boolean(votes) });
    this.player.draw(step);
    this.player.stage.onPick = null;
    const given = votes ?? [];
    const ofOption = (text, index) => {
      const answer = `${index + 1}`;
      const { count = votes ? 0 : undefined, names = "" } =
        given.find((one) => one.answer === answer) ?? {};
      return { text, count, names, right: answer === step.verdict.solution };
    };
    const named = given.filter(({ names }) => names).slice(0, MOST_BARS);
    const noun = kind === "tap" ? "Point " : "";
    const others = named.map(({ answer, ...rest }) => ({ text: noun + answer, ...rest }));
    drawBars(this.bars, options.length ? options.map(ofOption) : others, present);
    drawNumberLine(this.line, kind === "number" ? given : []);
    this.rings.draw(kind === "tap" ? given : []);
    this.wall.draw(wall ?? []);
    say(this.whose, spotlight);
    set(this.spotlight, { hidden: !spotlight });
  }

  stop() {
    this.player.stop();
    this.rings.draw([]);
    this.wall.draw([]);
  }
}
