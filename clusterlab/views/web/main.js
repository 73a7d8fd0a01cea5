// Mounts a live view, and hands it each scene that Python sends.

import { connect, disconnect, receive } from "./channel.js";
import { html } from "./dom.js";
import { HubsView } from "./hubs.js";
import { useLooks } from "./looks.js";
import { TreeView } from "./tree.js";

const VIEWS = { hubs: HubsView, tree: TreeView };

const styled = new Promise((resolve) => {
  const href = new URL("views.css", import.meta.url).href;
  document.head.append(
    html("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
  );
});

let mounted = null;

export async function show({ data, parentElement, setStateValue }) {
  await styled;
  if (mounted?.parent !== parentElement || mounted.name !== data.view) {
    unmount();
    mounted = { parent: parentElement, name: data.view, view: new VIEWS[data.view](), scene: null };
    parentElement.append(mounted.view.element);
  }
  const current = mounted;
  const draw = () => current.scene && current.view.draw(current.scene);
  connect((message) => setStateValue("message", message), draw);
  const scene = receive(data);
  if (scene) {
    useLooks(scene.looks);
    current.scene = scene;
    draw();
  }
  return () => mounted === current && unmount();
}

function unmount() {
  if (!mounted) return;
  disconnect();
  mounted.view.stop();
  mounted.view.element.remove();
  mounted = null;
}
