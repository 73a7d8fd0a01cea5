// The buttons that step through frames. Python sends the frame behind each button ahead.

import { pending, send } from "../live/channel.js";
import { button, enable, set } from "../live/dom.js";

const PLAY_MS = 1800;

export class Stepper {
  buttons = {};

  /** `action` is the request that takes a move's name, and Play takes a step every `pace` ms. */
  constructor(action, { pace = PLAY_MS } = {}) {
    this.action = action;
    this.pace = pace;
    this.playButton = button("Play", () => (this.playing ? this.pause() : this.play()), {
      class: "play",
      "data-spare": true,
    });
  }

  button(move, text, attributes) {
    const press = () => {
      this.pause();
      send(this.action, { move });
    };
    // Back and Next keep their places. The others show only while they can do something.
    const spare = move !== "back" && move !== "next";
    this.buttons[move] = button(text, press, { "data-spare": spare, ...attributes });
    return this.buttons[move];
  }

  /** The frame to show: the server's, moved on by the presses that it has not yet answered. */
  frameOf({ frames, position }) {
    let frame = frames[position];
    for (const request of pending().filter(({ name }) => name === this.action)) {
      const target = frame.moves[request.arguments.move];
      if (target !== undefined && !frames[target]) break;
      frame = frames[target] ?? frame;
    }
    for (const [move, control] of Object.entries(this.buttons))
      enable(control, move in frame.moves);
    enable(this.playButton, "next" in frame.moves);
    const interrupts = ({ name, arguments: { predict } }) => name.startsWith("load_") || predict;
    if (!("next" in frame.moves) || pending().some(interrupts)) this.pause();
    return frame;
  }

  play() {
    const next = () => send(this.action, { move: "next" });
    this.playing = setInterval(next, this.pace);
    set(this.playButton, { text: "Pause" });
    next();
  }

  pause() {
    clearInterval(this.playing);
    this.playing = null;
    set(this.playButton, { text: "Play" });
  }
}
