// Joins screens/assets/screen.js, which is put before this, to a kernel.

// The cell's second output is for readers with no kernel. This hides it while `root` is there.
function hideStill(key, root) {
  const cell = ":is(.jp-OutputArea, body:not(:has(.jp-OutputArea)))";
  root.classList.add(`uu-live-${key}`);
  return element("style", "", { textContent: `${cell}:has(.uu-live-${key}) .uu-saved-${key} { display: none; }` });
}

export default {
  render({ model, el }) {
    const root = element("div");
    const alone = !!document.body.dataset.voila;
    // Voilà has no switch for its theme, so the page follows the device.
    if (alone) document.body.classList.toggle("uu-dark", matchMedia("(prefers-color-scheme: dark)").matches);
    el.append(hideStill(model.get("still_key"), root), root);
    const screen = mountScreen(root, model.get("shown"), (request) => model.send(request), { alone });
    let beat;
    // `reply` changes with every message, and `shown` only with the drawing.
    function receive() {
      if (model.get("reply").answers) clearTimeout(beat);
      screen.receive(model.get("shown"), model.get("reply"));
    }
    // With no threads Python cannot beat, so it says how many `seconds` of beats to take as given.
    function heard({ working, seconds }) {
      clearTimeout(beat);
      screen.heard(working);
      if (seconds) beat = setTimeout(heard, 1000, { working, seconds: seconds - 1 });
    }
    model.on("change:reply", receive);
    model.on("msg:custom", heard);
    return () => {
      model.off("change:reply", receive);
      model.off("msg:custom", heard);
      clearTimeout(beat);
      screen.close();
    };
  },
};
