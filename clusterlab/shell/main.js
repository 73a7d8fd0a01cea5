// Mounts a live view, and hands it each scene that Python sends.

import "../controls/clipboard.js";
import { Fields } from "../controls/fields.js";
import { useLooks } from "../drawing/looks.js";
import { connect } from "../live/channel.js";
import { html, set } from "../live/dom.js";
import { present } from "./presenting.js";

const styled = new Promise((resolve) => {
  const href = new URL("../views/web/views.css", import.meta.url).href;
  // In the body, so that it comes after the rules that Streamlit adds to the head.
  document.body.append(
    html("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
  );
});

const FILES = {
  keeper: "../views/web/keeper.js",
  exercises: "../exercises/page/view.js",
  teacher: "../homework/page/view.js",
};
const fileOf = (view) => FILES[view] ?? `../labs/${view}/view.js`;

let mounted = null;

export async function show({ data, parentElement, setStateValue }) {
  // A view is a class with `element`, `draw(scene)` and `stop()`.
  const [{ default: View }] = await Promise.all([import(fileOf(data.view)), styled]);
  const isNew = mounted?.parent !== parentElement || mounted.name !== data.view;
  if (isNew) mount(parentElement, data, View);
  const current = mounted;
  const draw = (scene) => {
    current.scene = scene ?? current.scene;
    if (mounted !== current || !current.scene) return;
    if (scene) current.controls.draw(scene.controls);
    useLooks(current.scene.looks);
    present(current);
    if (!current.view.element.isConnected) parentElement.append(current.view.element);
    current.view.draw(current.scene);
  };
  const warn = (text, { busy = false } = {}) =>
    set(current.trouble, { text: text || "", hidden: !text, "data-busy": busy });
  const rerun = () => mounted === current && setStateValue("rest", Date.now());
  const isNews = connect({ ...data, draw, warn, rerun }, { isNew });
  if (isNews || isNew) current.controls.draw(JSON.parse(data.controls));
  return () => mounted === current && unmount();
}

function mount(parent, { view: name, has_controls: hasControls }, View) {
  unmount();
  const trouble = html("p", { class: "lab-trouble", role: "alert", hidden: true });
  const controls = new Fields({ class: "lab lab-controls", hidden: !hasControls });
  mounted = { parent, name, trouble, controls, view: new View(), scene: null };
  parent.append(trouble, controls.element);
}

function unmount() {
  if (!mounted) return;
  mounted.view.stop();
  mounted.view.element.remove();
  mounted.trouble.remove();
  mounted.controls.element.remove();
  mounted = null;
  present(null);
}
