// Plotly's charts, in a fold. Plotly is a large download, so it is fetched when one is first shown.

import { unfoldMore } from "../live/channel.js";
import { html, set } from "../live/dom.js";

// The wheel is left to the page, or a chart would trap whoever scrolls past it.
const CONFIG = { displayModeBar: false, scrollZoom: false, responsive: true };

let loading = null;

function plotly() {
  loading ??= new Promise((resolve, reject) => {
    const src = new URL("../plotly.js", import.meta.url).href;
    const script = html("script", { src, "data-optional": true, onload: resolve, onerror: reject });
    document.head.append(script);
  }).catch((error) => {
    loading = null;
    throw error;
  });
  return loading.then(() => /** @type {any} */ (window).Plotly);
}

export class Statistics {
  charts = html("div", { class: "statistics" });

  /** The scene has its charts only while `name` is among `session.unfolded.more`. */
  constructor(name, title) {
    const ontoggle = () => unfoldMore(name, this.element.open);
    const summary = html("summary", { text: title });
    this.element = html("details", { class: "folded", ontoggle }, summary, this.charts);
  }

  /** @param {Captioned[] | null} charts */
  draw(charts) {
    if (!charts || charts === this.shown) return;
    this.shown = charts;
    while (this.charts.children.length > charts.length) this.charts.lastChild.remove();
    charts.forEach(({ title, about, figure }, index) => {
      const fresh = () => html("figure", {}, html("p"), html("div", { role: "img" }));
      const [caption, plot] = (this.charts.children[index] ?? this.charts.appendChild(fresh()))
        .children;
      caption.replaceChildren(html("b", { text: `${title}. ` }), about);
      set(plot, { hidden: !figure, "aria-label": title });
      if (figure) this.plot(plot, figure, charts);
    });
  }

  async plot(element, { data, layout }, charts) {
    const library = await plotly().catch(() => null);
    if (!library) this.shown = null; // the next scene tries again
    if (charts !== this.shown) return;
    const { color, fontFamily } = getComputedStyle(element);
    const axis = { gridcolor: "#8884", zerolinecolor: "#888", automargin: true };
    const clear = { paper_bgcolor: "#0000", plot_bgcolor: "#0000" };
    const theme = {
      ...clear,
      font: { color, family: fontFamily, size: 13 },
      xaxis: axis,
      yaxis: axis,
    };
    library.react(element, data, { ...layout, template: { layout: theme } }, CONFIG);
  }
}
