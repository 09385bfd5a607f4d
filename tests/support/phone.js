// Measures a page for phone.py. A phone widens its window to fit a wide page, so `width` is given.
([within, width]) => {
  const [TEXT, TYPED_TEXT, TARGET, ROUNDING] = [12, 16, 44, 0.1];
  const CONTROLS = "button, select, input, textarea, summary, a[href], [role=button], [role=option], [data-do]";
  const TYPED_IN = "select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  const faults = new Set();
  const note = (what, node) => {
    const words = (node.ariaLabel ?? node.textContent).trim().slice(0, 40);
    faults.add(`${what}: <${node.localName} class="${node.getAttribute("class") ?? ""}"> ${words}`);
  };
  const hasText = (node) => [...node.childNodes].some((each) => each.nodeType === Node.TEXT_NODE && each.data.trim());

  function measureText(node, style) {
    const drawn = ["::before", "::after"].map((part) => getComputedStyle(node, part)).filter(({ content }) => /^"\s*[^\s"]/.test(content));
    const scale = node.getScreenCTM ? Math.hypot(node.getScreenCTM().a, node.getScreenCTM().b) : 1;
    for (const { fontSize } of hasText(node) ? [style, ...drawn] : drawn) {
      const size = parseFloat(fontSize) * scale;
      if (size < TEXT - ROUNDING) note(`text of ${size.toFixed(1)} px`, node);
    }
    if (node.matches(TYPED_IN) && parseFloat(style.fontSize) < TYPED_TEXT) note(`box with text of ${style.fontSize}`, node);
  }

  function measureTarget(node, style) {
    if (!node.matches(CONTROLS) || style.pointerEvents === "none") return;
    // As in WCAG, a link within a sentence is as high as its line.
    if (node.matches("a") && style.display === "inline" && hasText(node.closest("p, li") ?? node.parentElement)) return;
    const box = (node.closest("label") ?? node).getBoundingClientRect();
    if (Math.min(box.width, box.height) < TARGET - ROUNDING) note(`target of ${Math.round(box.width)}×${Math.round(box.height)}`, node);
  }

  function measureWidth(node, style, box) {
    const scrolls = ["auto", "scroll"].includes(style.overflowX) && !node.matches("input, select");
    if (scrolls && node.scrollWidth > node.clientWidth + 1) note("scrolls sideways", node);
    if ((hasText(node) || node.matches(CONTROLS)) && (box.right > width + 1 || box.left < -1)) note("off the side", node);
  }

  for (const node of document.querySelectorAll(`${within}, ${within} *`)) {
    const box = node.getBoundingClientRect();
    // What is only for a screen reader is one pixel large.
    if (!node.checkVisibility({ visibilityProperty: true }) || (box.width <= 1 && box.height <= 1)) continue;
    for (const measure of [measureText, measureTarget, measureWidth]) measure(node, getComputedStyle(node), box);
  }
  if (document.documentElement.scrollWidth > width) faults.add(`the page is ${document.documentElement.scrollWidth} px wide`);
  return [...faults];
}
