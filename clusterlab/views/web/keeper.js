// Draws nothing. It is there so that the channel runs on a page with no live view.

import { html } from "../../live/dom.js";

export default class KeeperView {
  element = html("div");
  draw() {}
  stop() {}
}
