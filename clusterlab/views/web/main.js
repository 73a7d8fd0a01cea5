// Mounts a live view, and hands it each scene that Python sends.

import { connect } from "./channel.js";
import { html, set } from "./dom.js";
import { HubsView } from "./hubs.js";
import { useLooks } from "./looks.js";
import { TreeView } from "./tree.js";

/** Draws nothing. It is there so that the channel runs on every page. */
class KeeperView {
  element = html("div");
  draw() {}
  stop() {}
}

const VIEWS = { hubs: HubsView, tree: TreeView, keeper: KeeperView };

const styled = new Promise((resolve) => {
  const href = new URL("views.css", import.meta.url).href;
  document.head.append(
    html("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
  );
});

let mounted = null;

export async function show({ data, parentElement, setStateValue }) {
  await styled;
  const isNew = mounted?.parent !== parentElement || mounted.name !== data.view;
  if (isNew) mount(parentElement, data.view);
  const current = mounted;
  const draw = (scene) => {
    current.scene = scene ?? current.scene;
    if (mounted !== current || !current.scene) return;
    useLooks(current.scene.looks);
    if (!current.view.element.isConnected) parentElement.append(current.view.element);
    current.view.draw(current.scene);
  };
  const warn = (text) => set(current.trouble, { text: text || "", hidden: !text });
  const rerun = () => mounted === current && setStateValue("rest", Date.now());
  connect({ ...data, draw, warn, rerun }, { isNew });
  return () => mounted === current && unmount();
}

function mount(parent, name) {
  unmount();
  const trouble = html("p", { class: "lab-trouble", role: "alert", hidden: true });
  mounted = { parent, name, trouble, view: new VIEWS[name](), scene: null };
  parent.append(trouble);
}

function unmount() {
  if (!mounted) return;
  mounted.view.stop();
  mounted.view.element.remove();
  mounted.trouble.remove();
  mounted = null;
}
