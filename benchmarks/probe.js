// Runs inside the page under test. It times from an input event to the frame that shows its effect.

window.probe = {
  /** Resolves once the frame now being built has been painted. */
  painted: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    }),

  frame: () => new Promise(requestAnimationFrame),

  /** Wait for the next `type` event, then for `read()` to change or to equal `wanted`. */
  arm(type, read, wanted) {
    const before = read();
    const done = () => (wanted === undefined ? read() !== before : read() === wanted);
    this.result = new Promise((resolve) => {
      const watch = async ({ timeStamp }) => {
        do await this.frame();
        while (!done());
        resolve((await this.painted()) - timeStamp);
      };
      addEventListener(type, watch, { capture: true, once: true });
    });
  },

  /** Wait for the next `type` event, and count the frames until anything changes. 0 is never. */
  countFrames(type) {
    this.result = new Promise((resolve) => {
      const watch = async () => {
        this.changed = false;
        const changes = new MutationObserver(() => {
          this.changed = true;
        });
        const everything = { attributes: true, characterData: true, childList: true };
        changes.observe(document.querySelector(".app"), { ...everything, subtree: true });
        let frames = 0;
        do await this.frame().then(this.painted);
        while (++frames < 60 && !this.changed);
        changes.disconnect();
        resolve(this.changed ? frames : 0);
      };
      addEventListener(type, watch, { capture: true, once: true });
    });
  },

  /** Act in every frame for a while. Returns frames, and changes of `read()`, a second. */
  async rate(seconds, act, read) {
    const start = await this.frame();
    let [frames, changes, last, now] = [0, 0, read(), start];
    while (now - start < seconds * 1000) {
      act((now - start) / 1000);
      now = await this.frame();
      frames += 1;
      changes += read() !== last;
      last = read();
    }
    return [frames, changes].map((count) => (count * 1000) / (now - start));
  },
};

for (const name of ["clearRect", "drawImage", "putImageData"]) {
  const stroke = CanvasRenderingContext2D.prototype[name];
  CanvasRenderingContext2D.prototype[name] = function (...values) {
    window.probe.changed = true;
    return stroke.apply(this, values);
  };
}
