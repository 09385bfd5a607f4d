// Steps through a drawing: the plain data that render/stepping/frames.py makes. It knows no rules.

// Keeps an element at the same height in the window, whatever has grown or shrunk above it.
function holdAt(held, top) {
  for (let box = held.parentElement; box; box = box.parentElement) box.scrollTop += held.getBoundingClientRect().top - top;
}

// Returns a function that shows a drawing. `send` takes the requests that need Python, and
// `moved` is told the number of each frame that is shown.
function mountStepper(root, { send, moved }) {
  const WIDEST_NARROW = 660; // as in stepper.css
  // It outlasts each drawing, since a screen reader announces only what changes in it.
  const voice = Object.assign(document.createElement("div"), { className: "uu-spoken", ariaLive: "polite" });
  let drawing, at, down, stepping, tableOpen;
  const one = (name) => root.querySelector(`.uu-${name}`);
  const last = () => drawing.frames.length - 1;
  const stepOf = (mark) => Number(mark.dataset.box ?? mark.dataset.deed ?? mark.dataset.line ?? mark.dataset.row ?? mark.dataset.arrow);

  const moves = {
    start: () => 0,
    back: () => at - 1,
    next: () => at + 1,
    link: () => drawing.stops.find((stop) => stop > at) ?? last(),
    backlink: () => drawing.stops.findLast((stop) => stop < at) ?? 0,
    end: last,
  };
  const keys = {
    Home: "start", ArrowLeft: "back", ArrowRight: "next",
    ArrowDown: "link", ArrowUp: "backlink", End: "end",
  };

  function show(next) {
    drawing = next;
    const focused = root.contains(document.activeElement);
    if (down && one("table-fold")) tableOpen = one("table-fold").open;
    for (const node of [...root.childNodes]) if (node !== voice) node.remove();
    root.insertAdjacentHTML("afterbegin", drawing.html);
    if (!root.contains(voice)) root.append(voice);
    // A stepper that is part of more opens at its end, unless the reader has asked to step.
    stepping = "aside" in one("table-fold").dataset && drawing.at < last();
    root.classList.toggle("uu-explains", !!drawing.explains);
    const picture = one("graph").firstElementChild;
    picture?.style.setProperty("--width", `${picture.viewBox.baseVal.width}px`);
    arrange();
    go(drawing.at);
    if (drawing.why) showCauses(drawing.why);
    requestAnimationFrame(fitGraph);
    if (!focused) return;
    root.focus({ preventScroll: true });
    voice.textContent = one(drawing.why ? "asked" : "answer").innerText;
    if (down && !drawing.why && one("answer").innerText) one("answer").scrollIntoView({ block: "nearest" });
  }

  // The chain runs down the page if the stepper is narrow, or a finger would have to pan its picture.
  function runsDown() {
    const width = root.clientWidth || innerWidth;
    const needed = matchMedia("(pointer: coarse)").matches ? one("graph").firstElementChild?.viewBox.baseVal.width : 0;
    return width <= Math.max(WIDEST_NARROW, needed ?? 0);
  }

  function arrange() {
    down = runsDown();
    const docked = down && matchMedia(`(max-width: ${WIDEST_NARROW}px), (pointer: coarse)`).matches;
    root.classList.toggle("uu-runs-down", down);
    root.classList.toggle("uu-docked", docked);
    one("table-fold").open = !down || (tableOpen ?? !("aside" in one("table-fold").dataset));
    if (docked) one("below").after(one("controls"));
    else one("graph").before(one("controls"));
  }

  // A move that the reader makes, as against the frame at which a drawing opens.
  function step(wanted) {
    const { bottom } = one("down").getBoundingClientRect();
    const watchingTable = one("table-fold").open && bottom < innerHeight / 4;
    const tableTop = one("table").getBoundingClientRect().top;
    stepping = true;
    go(wanted);
    voice.textContent = `${drawing.frames[at].label}. ${one("sentence").textContent}`;
    if (!root.matches(".uu-docked")) return;
    if (watchingTable) return holdAt(one("table"), tableTop);
    // The controls stay under the thumb, however much the stepper has shrunk.
    if (root.getBoundingClientRect().bottom < innerHeight) root.scrollIntoView({ block: "end" });
    (one("why").closest(".uu-chain li") ?? one("why")).scrollIntoView({ block: "nearest" });
  }

  // Down the page, a step's sentence, causes and rule open under its own box.
  function placeExplanation() {
    const [why, box] = [one("why"), root.querySelector(".uu-now[data-deed]")];
    why.hidden = !stepping && !drawing.hide && at > 0 && at === last();
    if (box) box.after(why);
    else one("down").prepend(why);
  }

  function go(wanted) {
    at = Math.max(0, Math.min(last(), wanted));
    const frame = drawing.frames[at];
    const parts = (places) => places.map((place) => drawing.parts[place]).join("");
    const redrawn = document.activeElement?.closest(".uu-side, .uu-why, .uu-table");
    if (root.contains(redrawn)) root.focus({ preventScroll: true });
    one("why")?.remove();
    one("table").innerHTML = parts(frame.table);
    one("side").innerHTML = parts(frame.side);
    for (const card of one("table").querySelectorAll("[data-card]")) {
      Object.assign(card, { tabIndex: 0, role: "button" });
    }
    one("counter").textContent = frame.label;
    Object.assign(one("slider"), { value: at, ariaValueText: frame.label });
    one("tip").hidden = true;
    root.classList.toggle("uu-stepping", stepping);
    one("answer").hidden = drawing.hide && at < last();
    for (const button of root.querySelectorAll("[data-move]")) {
      const backwards = ["start", "back"].includes(button.dataset.move);
      button.setAttribute("aria-disabled", at === (backwards ? 0 : last()));
    }
    highlight(frame);
    if (down) placeExplanation();
    fitGraph();
    moved(at);
  }

  const ownerOf = (panel) => (panel.matches(".uu-middle") ? null : panel.querySelector("header > b").textContent);

  function askWhy(card) {
    const zone = card.closest(".uu-zone").classList[1].slice("uu-".length).replaceAll("-", " ");
    request(["why", card.dataset.card, zone, ownerOf(card.closest(".uu-panel"))]);
  }

  // The answer opens under the card's own panel, where the eye already is.
  function showCauses({ html, player }) {
    const panel = [...one("table").children].find((each) => ownerOf(each) === player);
    panel.insertAdjacentHTML("beforeend", html);
    one("asked").scrollIntoView({ block: "nearest" });
  }

  function highlight(frame) {
    // Before the first step the whole graph is lit, as an overview.
    const reached = at === 0 && !drawing.hide ? Infinity : drawing.first + at - 1;
    for (const mark of root.querySelectorAll("[data-box], [data-line], [data-arrow], [data-deed], [data-row]")) {
      const step = stepOf(mark);
      const isBox = "box" in mark.dataset || "deed" in mark.dataset;
      mark.classList.toggle("uu-later", step > reached);
      mark.classList.toggle("uu-now", step === (isBox ? frame.box : reached));
      if ("deed" in mark.dataset) mark.ariaCurrent = step === frame.box ? "step" : null;
      mark.classList.toggle("uu-because", frame.because.includes(step));
      mark.classList.toggle("uu-not-yet-struck", isBox && drawing.struck[step] > reached);
    }
    for (const lane of one("graph").querySelectorAll("[data-lane]")) {
      lane.classList.toggle("uu-later", drawing.hide && drawing.lanes[lane.dataset.lane] > reached);
    }
  }

  // By the next animation frame, the stepper may have been emptied or hidden.
  function fitGraph() {
    const graph = one("graph");
    if (!graph) return;
    graph.hidden = drawing.hide && at === 0;
    if (!graph.getClientRects().length) return;
    if (drawing.hide) cropToReached(graph.firstElementChild);
    scrollToCurrent(graph);
  }

  // The boxes that are kept back must leave no blank, which would also tell how many there are.
  function cropToReached(picture) {
    const boxes = [...picture.querySelectorAll("[data-box]:not(.uu-later)")].map((box) => box.getBBox());
    const { e: left, f: top } = picture.firstElementChild.transform.baseVal.consolidate().matrix;
    const width = left + Math.max(...boxes.map((box) => box.x + box.width)) + 12;
    const height = top + Math.max(...boxes.map((box) => box.y + box.height)) + 10;
    for (const [name, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` })) {
      picture.setAttribute(name, value);
    }
    picture.style.setProperty("--width", `${width}px`);
  }

  // Scrolls the graph alone: scrollIntoView would move the notebook too.
  function scrollToCurrent(graph) {
    const box = graph.querySelector(".uu-now[data-box]")?.getBoundingClientRect();
    if (!box) return graph.scrollTo(0, 0);
    const view = graph.getBoundingClientRect();
    const shift = (from, to, start, end) => (from < start || to > end ? (from + to - start - end) / 2 : 0);
    graph.scrollBy(
      shift(box.left, box.right, view.left, view.right),
      shift(box.top, box.bottom, view.top, view.bottom),
    );
  }

  const request = (words) => send([...words, at]);

  function showCardText(target) {
    const card = target.closest("[data-card], [data-box]");
    const note = one("tip");
    if (!note) return;
    const name = card?.dataset.card ?? drawing.boxCards[card?.dataset.box];
    note.hidden = !Object.hasOwn(drawing.cards, name);
    if (note.hidden) return;
    card.removeAttribute("title");
    note.replaceChildren(Object.assign(document.createElement("b"), { textContent: name }), drawing.cards[name]);
    note.style.left = "0";
    const [near, whole] = [card, root].map((element) => element.getBoundingClientRect());
    const left = Math.min(near.left - whole.left, whole.width - note.offsetWidth);
    note.style.left = `${Math.max(0, left)}px`;
    note.style.top = `${Math.max(0, near.top - whole.top - note.offsetHeight - 6)}px`;
  }

  root.classList.add("uu-root", "uu-stepper");
  root.tabIndex = 0;
  root.addEventListener("click", ({ target }) => {
    const card = drawing.explains && target.closest(".uu-zone [data-card]");
    if (card) return askWhy(card);
    const hit = target.closest("[data-move], [data-frame], [data-send], [data-line], [data-box], [data-deed], [data-step], [data-shut]");
    if (!hit) return showCardText(target);
    const { move, frame, step: cause, send: message } = hit.dataset;
    if (message) request(JSON.parse(message));
    else if ("shut" in hit.dataset) go(at);
    else if (cause) step(cause - drawing.first + 1);
    else if (move) step(moves[move]());
    else step(frame ? Number(frame) : stepOf(hit) - drawing.first + 1);
  });
  root.addEventListener("input", ({ target }) => {
    if (target.dataset.pick) request([target.dataset.pick, JSON.parse(target.value)]);
    else step(Number(target.value));
  });
  root.addEventListener("keydown", (event) => {
    if (["Enter", " "].includes(event.key) && event.target.dataset.card) return event.preventDefault(), event.target.click();
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!keys[event.key] || modified || event.target.matches("select")) return;
    event.preventDefault();
    event.stopPropagation();
    step(moves[keys[event.key]]());
  });
  root.addEventListener("mouseover", ({ target }) => showCardText(target));
  root.addEventListener("mouseleave", () => showCardText(root));
  new ResizeObserver(() => {
    if (!one("graph") || runsDown() === down) return;
    requestAnimationFrame(() => one("graph") && (arrange(), go(at)));
  }).observe(root);
  return show;
}
