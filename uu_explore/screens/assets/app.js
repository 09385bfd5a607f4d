// Draws screens/app.py: tabs, each of which is a screen of its own.

PAGES.app = (root, link) => {
  const SCROLLING = { key: "app-scrolling" };
  const tabs = root.appendChild(element("div"));
  const parts = ["referee", "table", "device"].map((kind) => {
    const holder = root.appendChild(element("div", "uu-app-part"));
    return { kind, holder, show: link.mount(kind, holder.appendChild(element("div"))) };
  });
  const tops = { ...(link.alone && stored(SCROLLING)) };
  const scrolled = scrollKeeper(root, tops);

  root.classList.add("uu-app");
  if (link.alone) {
    history.scrollRestoration = "manual"; // the browser would scroll before the page is drawn
    addEventListener("pagehide", () => (scrolled.leave(), store({ ...SCROLLING, state: tops })));
    // The referee's own Back is the browser's, so that the two cannot disagree.
    root.addEventListener("click", (event) => {
      if (!history.state?.follows || !event.target.closest("[data-back]")) return;
      event.preventDefault();
      history.back();
    });
  }

  return (drawing, answered) => {
    const { show } = parts.find(({ kind }) => kind === drawing.tab);
    morph(tabs, drawing.tabs);
    // Between its own pages, the table scrolls to its question by itself.
    scrolled(drawing.tab === "table" ? "table" : drawing.place, () => {
      for (const { kind, holder } of parts) holder.hidden = kind !== drawing.tab;
      show(drawing.part, answered);
    });
  };
};
