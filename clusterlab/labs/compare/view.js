// The Compare page: a small picture for each method, beside the known classes.

import { Notes } from "../../controls/notes.js";
import { Slider } from "../../controls/slider.js";
import { Problem } from "../../drawing/board/problem.js";
import { swatch } from "../../drawing/looks.js";
import { Mini } from "../../drawing/mini.js";
import { Statistics } from "../../drawing/statistics.js";
import { announce } from "../../live/announce.js";
import { pending, send, settingsAhead, unfoldMore } from "../../live/channel.js";
import { button, html, set } from "../../live/dom.js";
import { Profiles } from "../../profiles/profiles.js";
import { Cloud } from "./cloud.js";
import { Tile } from "./tile.js";

const askedFor = (action) => pending().findLast(({ name }) => name === action)?.arguments;

export default class CompareView {
  /** @type {Map<string, Tile>} */
  tiles = new Map();
  problem = new Problem();
  sampling = new Problem("sampling");
  notes = new Notes();
  truth = new Mini();
  cloud = new Cloud();
  profiles = new Profiles();
  closer = new Statistics("closer", "A closer look: silhouette plot and heat map");
  /** @type {Findings | null} */
  findings = null;
  board = null;

  constructor() {
    this.headline = html("strong");
    this.verdict = html("span");
    this.methods = html("div", { class: "methods", role: "group", "aria-label": "Methods" });

    const cutInto = (groups, live) => send("change", { groups }, { live });
    this.slider = new Slider(cutInto, (text) => send("type_setting", { name: "groups", text }));
    const reset = () => {
      cutInto(null, false);
      this.slider.range.focus();
    };
    this.reset = button("Reset", reset, { "aria-label": "Reset the number of clusters" });
    this.how = html("p", { class: "how" });
    this.legend = html("div", { class: "legend" });
    this.aboutClasses = html("p", { class: "hint" });
    this.classesTitle = html("strong", { text: "Known classes" });
    this.rule = html("p", { class: "rule", "data-piece": "rule" });
    this.meanings = html("dl", { class: "meanings" });
    this.more = button("", () => send("show_methods", { every: !this.findings.shows_all }), {
      "data-piece": "more",
    });

    this.cloudTitle = html("summary");
    this.aboutCloud = html("p", { class: "hint" });
    this.turning = html(
      "details",
      { class: "turning folded", "data-piece": "cloud" },
      this.cloudTitle,
      html("div", {}, this.cloud.element, this.aboutCloud),
    );
    set(this.turning, { ontoggle: () => unfoldMore("cloud", this.turning.open) });
    set(this.closer.element, { "data-piece": "closer" });

    const cut = html("div", { class: "toolbar" }, this.slider.element, this.reset);
    const classes = [this.classesTitle, this.aboutClasses, this.truth.element, this.legend];
    const about = html("summary", { text: "What do the scores mean?" });
    this.element = html(
      "div",
      { class: "lab compare" },
      this.problem.element,
      html("p", { class: "finding", "data-piece": "finding" }, this.headline, " ", this.verdict),
      html("div", { class: "groups", "data-piece": "groups" }, cut, this.how),
      this.methods,
      html(
        "div",
        { class: "side" },
        html("section", { class: "truth", "data-piece": "classes" }, ...classes),
        this.rule,
        this.notes.element,
        this.sampling.element,
        html("details", { class: "glossary", "data-piece": "meanings" }, about, this.meanings),
        this.more,
      ),
      this.turning,
      this.profiles.element,
      this.closer.element,
    );
  }

  /** @param {CompareScene & Common} scene */
  draw(scene) {
    const { board, findings } = scene;
    set(this.element, { "data-stuck": !findings });
    this.problem.drawAlone(scene, board);
    if (!findings) return;
    if (findings !== this.findings) this.drawFindings(board, findings);
    this.closer.draw(scene.closer);

    const groups = settingsAhead().groups ?? findings.groups;
    const limits = { least: findings.fewest, most: findings.most, typedUpTo: findings.most };
    this.slider.draw("Clusters", groups, { ...limits, step: 1, whole: true });
    const busy = groups !== findings.groups || Boolean(askedFor("show_methods"));
    set(this.methods, { "aria-busy": String(busy) });

    const tileOf = (wanted) => findings.tiles.find(({ method }) => method === wanted);
    const described = tileOf(findings.compared);
    const chosen = tileOf(askedFor("pick_method")?.method) ?? described;
    for (const [method, { element }] of this.tiles)
      set(element, { "aria-pressed": String(method === chosen.method) });
    set(this.rule, { text: chosen.rule });

    const { picture } = described;
    const lookOf = (point) => picture.looks[picture.labels[point] - 1] ?? null;
    this.profiles.draw(scene, picture ? { labels: picture.labels, lookOf } : {});
    this.profiles.credit(described.name);
    for (const tile of findings.tiles)
      this.tiles.get(tile.method).draw(board, tile, this.profiles.lit);
    this.drawCloud(scene, chosen);
  }

  /**
   * On a large table the small pictures are a blur, so the 3-D plot is the main one.
   * @param {CompareScene} scene
   * @param {MethodTile} tile
   */
  drawCloud({ has_cloud, cloud, findings }, { name, about, picture }) {
    const leads = has_cloud && Boolean(findings.left_out);
    set(this.element, { "data-cloud-leads": leads });
    set(this.turning, { hidden: !has_cloud, open: leads });
    set(this.cloudTitle, { text: `${name} in 3-D: ${about}` });
    set(this.aboutCloud, { text: cloud?.about });
    if (cloud && picture) this.cloud.draw(cloud, picture);
  }

  /** @param {Findings} findings */
  drawFindings(board, findings) {
    const { tiles, classes, meanings, shows_all } = findings;
    set(this.headline, { text: findings.headline });
    set(this.verdict, { text: findings.verdict });
    announce("step", findings.headline, findings.verdict);
    set(this.how, { text: findings.how });
    set(this.reset, { hidden: findings.suggested });
    set(this.more, { text: shows_all ? "Fewer methods and scores" : "More methods and scores" });
    set(this.methods, { "data-count": tiles.length });
    const methods = tiles.map(({ method }) => method);
    if (`${methods}` !== `${[...this.tiles.keys()]}`) {
      this.tiles = new Map(methods.map((one) => [one, this.tiles.get(one) ?? new Tile(one)]));
      this.methods.replaceChildren(...[...this.tiles.values()].map(({ element }) => element));
    }

    set(this.aboutClasses, { text: findings.about_classes });
    for (const part of [this.classesTitle, this.truth.element, this.legend])
      set(part, { hidden: !classes });
    if (classes && (classes !== this.findings?.classes || board !== this.board)) {
      this.truth.draw(board, classes.picture.labels, { looks: classes.picture.looks });
      const entry = ({ text, look }, at) => html("span", {}, swatch(look), `${at + 1} ${text}`);
      this.legend.replaceChildren(...classes.legend.map(entry));
    }
    const terms = ([term, text]) => [html("dt", { text: term }), html("dd", { text })];
    const star = terms(["★", "marks the best score."]);
    this.meanings.replaceChildren(...meanings.flatMap(terms), ...star);
    this.notes.draw(findings.notes);
    this.sampling.draw(findings.left_out, board);
    [this.findings, this.board] = [findings, board];
  }

  stop() {}
}
