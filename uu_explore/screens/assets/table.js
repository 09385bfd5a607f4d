// Shows the drawings of screens/table, and turns clicks on cards into requests. It knows no rules.
// A drawing has `html` and its `stage`; the `clicks` that answer the question; whether it `dims`
// the other cards; the card `asked` about; how long to `wait` before the bots go on; or a `stepper`.
// While a review is `working`, the page asks for more of it.

PAGES.table = (root, link) => {
  let screen, chosen, stepper, following;
  const make = (name, tag = "div") => element(tag, `uu-${name}`);
  const [page, note] = [make("screen"), make("tip")];
  const one = (name) => page.querySelector(`.uu-${name}`);
  const isField = (node) => node.matches("input:not([type=checkbox])");
  const pageOf = ({ stage }) => (["setup", "review", "referee", "findings", "finding"].includes(stage) ? stage : "game");

  function show(next, answered) {
    const before = screen;
    const moved = !before || pageOf(before) !== pageOf(next);
    const focus = page.contains(document.activeElement) ? document.activeElement : null;
    const typed = focus && isField(focus) && link.isTyping() && [focus.value, focus.selectionStart, focus.selectionEnd];
    if (moved) page.replaceChildren();
    if (next.html !== before?.html || answered) chosen = null;
    screen = { ...next };
    morph(page, screen.html);
    for (const box of page.querySelectorAll("[type=checkbox]")) box.checked = box.hasAttribute("checked");
    if (typed) (focus.value = typed[0]), focus.setSelectionRange(typed[1], typed[2]);
    root.dataset.stage = screen.stage;
    note.hidden = true;
    showStepper();
    light();
    fitJournal();
    requestAnimationFrame(fitJournal);
    // A button may now be another one, and a held key must not press it: it could lift a cover.
    const pressed = focus && (!focus.isConnected || focus.closest(".uu-prompt, .uu-stage, .uu-holding"));
    if (pressed && !stepper) Object.assign(one("prompt") ?? root, { tabIndex: -1 }).focus({ preventScroll: true });
    if (before || link.alone) keepInView(moved, answered);
    if (screen.wait) link.later(["go"], screen.wait, { busy: screen.wait === 1, held });
    if (screen.working) link.later(["review_more"], 1, { held });
  }

  // The bots wait while a list is being read, or the table is out of sight.
  const held = () => !!page.querySelector("details[open]") || !root.getClientRects().length;

  // Each chain gets a stepper of its own, so that no hand stays behind in the page.
  function showStepper() {
    const frames = screen.stepper && JSON.stringify(screen.stepper);
    if (frames === stepper?.frames) return;
    stepper?.node.remove();
    stepper = frames && { frames, node: make("review") };
    if (!stepper) return;
    page.after(stepper.node);
    link.mount("stepper", stepper.node)(screen.stepper);
    stepper.node.focus({ preventScroll: true });
  }

  // After a tap the page follows the question, until the user scrolls for themselves.
  function keepInView(moved, answered) {
    const tapped = answered && !answered.background;
    if (answered?.control?.closest(".uu-menu") || answered?.notice) return;
    const { top, bottom } = root.getBoundingClientRect();
    if (tapped || (moved && bottom > 0 && top < innerHeight)) following = true;
    if (!following) return;
    const reveal = (node) => node?.scrollIntoView({ block: "nearest" });
    if (moved) reveal(one("table-bar"));
    if (["resume", "referee"].includes(answered?.words[0])) reveal(one("alert"));
    if (!moved && answered?.words[0] === "why") return reveal(one("aid"));
    if (one("holding .uu-usable")) reveal(one("holding"));
    reveal(one("prompt"));
  }

  function fitJournal() {
    for (const list of page.querySelectorAll(".uu-log, .uu-latest")) list.scrollTop = list.scrollHeight;
  }

  const from = (key) => screen.clicks.filter(({ path }) => path[0] === key);

  // Marks what can be clicked next.
  function light() {
    const onward = chosen ? from(chosen) : [];
    for (const each of page.querySelectorAll("[data-key]")) {
      const key = each.dataset.key;
      const usable = from(key).length > 0;
      each.classList.toggle("uu-usable", usable);
      each.ariaDescription = key === chosen ? "picked" : usable ? "can be picked" : null;
      each.classList.toggle("uu-chosen", key === chosen || key === screen.asked);
      each.classList.toggle("uu-target", onward.some(({ path }) => path[1] === key));
      each.classList.toggle("uu-dimmed", screen.dims && !usable && !!each.closest(".uu-holding"));
    }
    one("ways")?.replaceChildren(
      ...onward.map(({ label, option }, place) => {
        const way = Object.assign(make(place ? "key-cap" : "key-cap uu-main", "button"), { textContent: label });
        way.dataset.do = JSON.stringify(["choose", option]);
        return way;
      }),
    );
  }

  function clickPlace(place, touched) {
    const key = place.dataset.key;
    const seat = place.closest(".uu-seat, .uu-heap[data-key]")?.dataset.key;
    const going = chosen && from(chosen).find(({ path }) => [key, seat].includes(path[1]));
    const direct = [...from(key), ...from(seat)].find(({ path }) => path.length === 1);
    // A finger cannot hover, so its first tap on a small card only reads it.
    const reading = touched && place.matches(".uu-small") && key !== chosen;
    if (going) return link.ask(["choose", going.option]);
    if (direct && !(reading && from(key).length)) return link.ask(["choose", direct.option]);
    if (from(key).length) chosen = key === chosen ? null : key;
    else if (screen.clicks.length && chosen && seat) return link.ask(["why", chosen, seat]);
    else if (screen.clicks.length && place.matches(".uu-face") && !reading) return link.ask(["why", key, null]);
    one("aid")?.remove();
    screen.asked = null;
    light();
  }

  function tip(target) {
    const card = target.closest("[data-text]");
    note.hidden = !card?.dataset.text || card.matches(".uu-unicorn.uu-large");
    if (note.hidden) return;
    note.replaceChildren(Object.assign(make("name", "b"), { textContent: card.dataset.name }), card.dataset.text);
    note.style.left = "0";
    const [near, whole] = [card, root].map((element) => element.getBoundingClientRect());
    note.style.left = `${Math.max(0, Math.min(near.left - whole.left, whole.width - note.offsetWidth))}px`;
    const top = card.closest(".uu-holding") ? near.top - note.offsetHeight - 12 : near.bottom + 8;
    note.style.top = `${top - whole.top}px`;
  }

  root.classList.add("uu-play");
  root.tabIndex = -1;
  root.append(page, note);
  page.addEventListener("click", ({ target, pointerType, detail }) => {
    if (!target.closest(".uu-menu, .uu-browse, .uu-setup")) {
      for (const each of page.querySelectorAll("details")) each.open = false;
    }
    tip(target);
    const place = target.closest(".uu-felt, .uu-prompt, .uu-holding") && target.closest("[data-do], [data-key], summary");
    if (place?.dataset.key && detail < 2) clickPlace(place, pointerType === "touch");
  });
  page.addEventListener("input", ({ target }) => {
    if (!isField(target)) return;
    // If it went only as the field is left, Deal would move from under the finger that presses it.
    one("notice")?.remove();
    link.typed([...JSON.parse(target.dataset.change), target.value]);
  });
  for (const name of ["wheel", "touchmove"]) root.addEventListener(name, () => (following = false), { passive: true });
  page.addEventListener("mouseover", ({ target }) => tip(target));
  page.addEventListener("mouseleave", () => tip(page));
  return show;
};
