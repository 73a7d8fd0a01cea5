// Draws each board with each of its sets of marks, at a laptop's size and a phone's, and lists
// what is wrong with the labels. It measures the drawn elements, not the boxes that were planned.
async ([{ Scatter, rowsOf }, { extentOf }, boards]) => {
  await document.fonts.load(`italic 700 15px ${getComputedStyle(document.querySelector(".lab.hubs")).fontFamily}`);
  const faults = new Set();
  let labels = 0;
  const gap = (a, b) =>
    Math.hypot(
      Math.max(a.x - b.x - b.width, b.x - a.x - a.width, 0),
      Math.max(a.y - b.y - b.height, b.y - a.y - a.height, 0),
    );
  const inkOf = (text) => {
    const { x, width } = text.getBBox();
    const height = 0.66 * Number.parseFloat(getComputedStyle(text).fontSize);
    return { x, width, height, y: text.y.baseVal[0].value - height };
  };

  for (const [width, height] of [
    [560, 400],
    [370, 340],
  ]) {
    const plot = new Scatter("", { named: true });
    plot.element.style.cssText = `position: fixed; width: ${width}px; height: ${height}px`;
    document.querySelector(".lab.hubs").append(plot.element);
    while (!plot.view.width) await new Promise(requestAnimationFrame);

    for (const { name, board, paints } of boards) {
      const fault = (what) => faults.add(`${name} at ${width}: ${what}`);
      plot.paint = { marks: [] };
      plot.show(board, rowsOf(board), { refit: true });
      const boxes = () => [...plot.svg.querySelectorAll("[data-point]")].map((one) => one.getBBox());
      for (const [step, { marks, bounds = [] }] of paints.entries()) {
        plot.paint = { marks, extent: extentOf(bounds, board), lookOf: (point) => point };
        plot.fit();
        const shapes = boxes();
        const texts = [...plot.svg.querySelectorAll(".numbers text, .tags text")];
        const inks = texts.map(inkOf);
        labels += texts.length;
        texts.forEach(({ textContent: text }, index) => {
          const point = shapes.findIndex((shape) => !gap(shape, inks[index]));
          if (point >= 0) fault(`"${text}" covers point ${point + 1}`);
          const other = inks.slice(0, index).findIndex((ink) => !gap(ink, inks[index]));
          if (other >= 0) fault(`"${text}" covers "${texts[other].textContent}"`);
        });
        const written = texts.map((text) => text.textContent);
        for (const text of marks.flatMap((mark) => mark.labels ?? mark.label ?? [])) {
          if (text && shapes.length <= 25 && !written.includes(text)) fault(`step ${step} lacks "${text}"`);
        }
      }

      plot.paint = { marks: [] };
      plot.fit();
      const points = boxes();
      const leaders = plot.svg.querySelector(".leaders path");
      const named = new Set();
      for (const text of plot.svg.querySelectorAll(".numbers text")) {
        const own = text.dataset.names.split(" ").map((number) => number - 1);
        for (const point of own) {
          if (text.textContent.includes(board.names?.[point].slice(0, 12) ?? "")) named.add(point);
        }
        const gaps = points.map((point) => gap(point, inkOf(text)));
        const nearest = gaps.indexOf(Math.min(...gaps));
        const { x, y, width, height } = points[own[0]];
        const isLed = leaders.isPointInStroke(new DOMPoint(x + width / 2 + 1, y + height / 2));
        if (!own.includes(nearest) && !isLed) fault(`"${text.textContent}" is by ${nearest + 1}`);
      }
      if (points.length <= 12 && named.size < points.length) fault(`only ${named.size} are named`);
    }
    plot.element.remove();
  }
  return { faults: [...faults], labels };
};
