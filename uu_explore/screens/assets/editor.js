// The workshop's text box: line numbers, marks on wrong lines, and keys that keep YAML's indents.

function mountEditor(editor) {
  const box = editor.querySelector("textarea");
  const gutter = editor.querySelector(".uu-shop-gutter");
  const lineStart = (at) => (at ? box.value.lastIndexOf("\n", at - 1) + 1 : 0);
  let wrong = [];
  let leaving = false; // after Escape, Tab moves on as it does everywhere else

  function number() {
    const count = box.value.split("\n").length;
    while (gutter.children.length > count) gutter.lastChild.remove();
    for (let line = gutter.children.length + 1; line <= count; line++) {
      gutter.append(Object.assign(document.createElement("div"), { textContent: line }));
    }
    for (const row of gutter.querySelectorAll(".uu-wrong")) row.className = "";
    for (const line of wrong) gutter.children[Math.min(line, count) - 1].className = "uu-wrong";
    alignNumbers();
  }

  // On a narrow page lines wrap, so each number is as high as an unseen copy of its line.
  function alignNumbers() {
    const { whiteSpace, overflowWrap, fontSize, paddingLeft, paddingRight } = getComputedStyle(box);
    const ruler = editor.appendChild(element("div", "uu-shop-ruler"));
    Object.assign(ruler.style, { whiteSpace, overflowWrap, fontSize, paddingLeft, paddingRight, width: `${box.clientWidth}px` });
    if (whiteSpace === "pre-wrap" && box.clientWidth) {
      for (const line of box.value.split("\n")) ruler.append(element("div", "", { textContent: line || " " }));
    }
    const heights = [...ruler.children].map((line) => `${line.offsetHeight}px`);
    ruler.remove();
    [...gutter.children].forEach((row, at) => (row.style.height = heights[at] ?? ""));
  }

  // execCommand is the one way to type that the browser's own undo can take back.
  function type(text) {
    if (document.execCommand("insertText", false, text)) return;
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
  }

  function indent(outwards) {
    const { selectionStart: from, selectionEnd: to } = box;
    const start = lineStart(from);
    const end = `${box.value}\n`.indexOf("\n", Math.max(from, to - 1));
    const old = box.value.slice(start, end);
    const shifted = outwards ? old.replace(/^ {1,2}/gm, "") : old.replace(/^/gm, "  ");
    box.setSelectionRange(start, end);
    if (shifted !== old) type(shifted);
    const last = Math.max(start, to + shifted.length - old.length);
    box.setSelectionRange(from === to ? last : start, last);
  }

  box.addEventListener("keydown", (event) => {
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
    if (event.key === "Tab" && plain && !leaving) {
      event.preventDefault();
      indent(event.shiftKey);
    } else if (event.key === "Enter" && plain) {
      event.preventDefault();
      const before = box.value.slice(lineStart(box.selectionStart), box.selectionStart);
      type(`\n${before.match(/^ */)[0]}${before.trimEnd().endsWith(":") ? "  " : ""}`);
    }
    if (event.key !== "Shift") leaving = event.key === "Escape";
  });
  box.addEventListener("input", number);
  new ResizeObserver(alignNumbers).observe(box);
  box.addEventListener("scroll", () => (gutter.style.top = `${-box.scrollTop}px`));

  return {
    box,
    line: () => box.value.slice(0, box.selectionStart).split("\n").length,
    mark(lines) {
      wrong = lines;
      number();
    },
    replace(text) {
      box.focus({ preventScroll: true });
      box.select();
      type(text);
    },
    goTo(line) {
      const lines = box.value.split("\n");
      const end = lines.slice(0, line).join("\n").length;
      box.focus({ preventScroll: true });
      box.setSelectionRange(end, end);
      box.scrollTop = gutter.children[Math.min(line, gutter.children.length) - 4]?.offsetTop ?? 0;
    },
  };
}
