// Draws screens/referee/, and takes the clicks and keys that are more than a plain request.

// Returns (place, draw): it draws, and scrolls a place that was seen before to where it was left.
// `tops` holds those heights.
function scrollKeeper(root, tops = {}) {
  let here;
  const leave = () => here !== undefined && (tops[here] = root.getBoundingClientRect().top);
  function go(place, draw) {
    if (place === here) return draw();
    const first = here === undefined;
    leave();
    here = place;
    draw();
    if (tops[place] < 0) holdAt(root, tops[place]);
    else if (!first && root.getBoundingClientRect().top < 0) root.scrollIntoView({ block: "start" });
  }
  return Object.assign(go, { leave });
}

// A bar under the builder that has the verdict's first sentence while the verdict is out of sight.
function verdictPeek(findVerdict) {
  const LONGEST_QUOTED = 90;
  const holder = element("div", "uu-ref-peek");
  const button = holder.appendChild(element("button", "", { type: "button" }));
  const watcher = new IntersectionObserver((changes) => (button.hidden = changes.at(-1).isIntersecting));
  holder.dataset.own = "";
  button.onclick = () => {
    findVerdict().scrollIntoView({ block: "start" });
    Object.assign(findVerdict(), { tabIndex: -1 }).focus({ preventScroll: true });
  };
  function update(form) {
    const lead = findVerdict()?.querySelector("b");
    watcher.disconnect();
    if (!lead) return holder.remove();
    // Half a verdict could be a wrong one, so a long one is not quoted at all.
    const words = lead.textContent.length <= LONGEST_QUOTED ? lead.textContent : "The verdict is ready.";
    button.replaceChildren(element("span", "", { textContent: words }), element("b", "", { textContent: "See it ↓" }));
    if (form.lastChild !== holder) form.append(holder);
    watcher.observe(lead);
  }
  return { update };
}

PAGES.referee = (root, link) => {
  const DETAILS_PAUSE = 250;
  const LARGEST_UPLOAD = 1_000_000;
  const TWO_COLUMNS = 860; // as in referee.css
  const PAGES_KEPT = 50;
  const NEW_VERDICT = ["move", "play", "tell", "adopt_reading", "use_card"];
  const CASE_TEXT = "textarea:not([name=question], .uu-ref-card-form *)";
  const OPENING = ["step_what_if", "step_reading", "step_story"];

  const [navigation, holder, stepper] = ["nav", "page", "stepper"].map((name) => element("div", `uu-ref-${name}`));
  const showStepper = link.mount("stepper", stepper);
  const scrolled = scrollKeeper(root);
  const voice = element("div", "uu-spoken", { ariaLive: "polite" });
  const peek = verdictPeek(() => one(".uu-ref-building .uu-ref-verdict"));
  const pages = new Map(); // each page's element, with its folds and typed text as they were left
  let drawing, page, copying;
  const one = (selector) => page.querySelector(selector);

  function turnTo(key) {
    page = pages.get(key) ?? element("div");
    pages.delete(key);
    pages.set(key, page);
    if (pages.size > PAGES_KEPT) pages.delete(pages.keys().next().value);
    holder.replaceChildren(page);
  }

  function show(next, answered) {
    const { words = [], control, notice } = answered ?? {};
    const moved = next.page !== drawing?.page;
    const held = holder.contains(document.activeElement) ? document.activeElement : control;
    const hadFocus = root.contains(document.activeElement);
    const top = held?.getBoundingClientRect().top;
    drawing = next;
    // In the app, the page around the referee keeps the scrolling.
    if (drawing.place === undefined) draw(moved, answered);
    else scrolled(drawing.page, () => draw(moved, answered));
    // The app scrolls a new page to its top once this returns, so the stepper waits for that.
    if (OPENING.includes(words[0]) && !notice) queueMicrotask(() => stepper.scrollIntoView({ block: "start" }));
    else if (!moved && held?.isConnected && words[0] !== "stepper") holdAt(held, top);
    if (notice?.tone === "bad" && control?.matches("input")) refused(control, words.at(-1));
    if (words[0] === "go_on" && notice?.tone !== "bad") one(".uu-ref-play")?.scrollIntoView({ block: "nearest" });
    if (NEW_VERDICT.includes(words[0]) && notice?.tone !== "bad") one(".uu-ref-verdict")?.scrollIntoView({ block: "nearest" });
    if (words[0] === "type_card") startCardForm();
    if (words[0] === "use_card") for (const box of page.querySelectorAll("[data-card-box]")) box.value = "";
    if (["ask", "ask_in", "settle"].includes(words[0]) && notice?.tone !== "bad") revealAnswer();
    if (answered) moveFocus(words[0], moved && !answered.background, hadFocus);
    announce();
    if (copying && !link.isTyping()) local.copy(copying);
    if (drawing.unfinished) link.later(["details"], DETAILS_PAUSE, { busy: true });
    if (drawing.share_sheet && answered) openShareSheet(root, drawing.share_sheet, control);
  }

  // Shows the top of the page if the answer starts there, or else the answer itself.
  function revealAnswer() {
    const answer = one(".uu-ref-reply");
    if (!answer) return;
    one("[name=question]").scrollTop = 0;
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView({ block: "start" });
    if (link.alone) holdAt(root, innerHeight); // as far up as the page goes
    answer.querySelector(".uu-verdict")?.scrollIntoView({ block: "nearest" });
  }

  // The focus stays where it is, unless the page is new or its control has gone.
  function moveFocus(request, moved, hadFocus) {
    const question = request === "tab" && one("[name=question]");
    if (question) return question.focus({ preventScroll: true }), question.select();
    if (OPENING.includes(request) && !stepper.hidden) return stepper.focus({ preventScroll: true });
    const lost = hadFocus && (!root.contains(document.activeElement) || document.activeElement.closest("[inert]"));
    if (!moved && !lost && request !== "ask") return;
    const landing = (moved ? one("h3") : null) ?? one("[data-landing]") ?? page;
    landing.tabIndex = -1;
    landing.focus({ preventScroll: true });
  }

  function announce() {
    const answer = one(".uu-ref-verdict .uu-verdict, .uu-ref-reply .uu-verdict");
    const said = [...(answer?.querySelectorAll(":scope > p") ?? [])].map((each) => each.innerText).join(" ");
    if (said !== voice.textContent) voice.textContent = said;
  }

  // On a narrow page the chain comes straight after the verdict. On a wide one it has the whole width.
  function placeStepper() {
    const slot = root.clientWidth < TWO_COLUMNS && one(".uu-ref-slot");
    if (stepper.parentElement !== (slot || root)) (slot || root).append(stepper);
  }

  function draw(moved, answered) {
    // Until the new details come the old ones stay, out of use, so that the page does not jump.
    const stale = !!drawing.unfinished && !moved;
    const details = stale ? [...(one(".uu-ref-details")?.childNodes ?? [])] : [];
    if (moved) turnTo(drawing.page);
    const isNew = !page.firstChild;
    morph(navigation, drawing.navigation);
    const chosen = link.isTyping() && one(".uu-ref-card-form select")?.value; // Python has yet to hear it
    morph(page, drawing.html);
    if (chosen && one(".uu-ref-card-form select")) one(".uu-ref-card-form select").value = chosen;
    if (stale) Object.assign(one(".uu-ref-details"), { inert: true }).append(...details);
    placeStepper();
    const text = one(CASE_TEXT);
    if (text && !link.isTyping() && text.value !== text.defaultValue) text.value = text.defaultValue;
    if (one("[name=narrow]") && isNew) one("[name=narrow]").value = drawing.narrowing;
    decorate();
    stepper.inert = stale;
    if (!stale) stepper.hidden = !drawing.stepper;
    if (drawing.stepper) showStepper(drawing.stepper, answered);
    peek.update(one(".uu-ref-left"));
  }

  const cardFormBoxes = () => [...page.querySelectorAll(".uu-ref-card-boxes :is(input, select, textarea)")];

  function startCardForm() {
    one(".uu-ref-card-form")?.scrollIntoView({ block: "start" });
    cardFormBoxes().find((box) => !box.value)?.focus({ preventScroll: true });
  }

  // A card's name comes back to be corrected. Any other box shows again what the case holds.
  function refused(box, typed) {
    if (!box.dataset.cardBox) box.value = box.defaultValue;
    else if (!box.value) box.value = typed;
  }

  function decorate() {
    for (const line of page.querySelectorAll("[data-what-if]")) {
      Object.assign(line, { tabIndex: 0, role: "button" });
      line.dataset.do = JSON.stringify(["step_what_if", Number(line.dataset.whatIf)]);
    }
    // Readings change places when one is adopted, so no notice stands in one.
    const nears = page.querySelectorAll(".uu-ref-row, .uu-ref-option, .uu-ref-line:not(.uu-reading *)");
    for (const near of nears) near.dataset.notices = "";
    narrow();
  }

  function narrow() {
    const box = one("[name=narrow]");
    if (!box) return;
    const typed = searchWords(box.value);
    for (const row of page.querySelectorAll(".uu-ref-entry")) {
      const words = searchWords([...row.children].map((part) => part.textContent).join(" "));
      row.hidden = !typed.every((each) => words.some((word) => word.startsWith(each)));
    }
    one(".uu-ref-nothing").hidden = !!one(".uu-ref-entry:not([hidden])");
  }

  // The clipboard's own interface is missing from a page that is not served securely.
  function copyBySelecting(text, button) {
    const box = element("textarea", "", { value: text, readOnly: true, style: "position: fixed; top: 0; opacity: 0" });
    root.append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button.focus({ preventScroll: true });
    return copied;
  }

  const local = {
    ask() {
      const box = one("[name=question]");
      box.isUnasked = false;
      box.blur(); // so that a phone's keyboard does not cover the answer
      link.ask(["ask", box.value]);
    },
    upload: () => one("[type=file]").click(),
    async copy(button) {
      copying = link.isTyping() && button; // the text to share follows from what is being typed
      if (copying) return;
      const text = drawing.shared_text;
      const written = await navigator.clipboard?.writeText(text).then(() => true, () => false);
      if (written || copyBySelecting(text, button)) link.tell({ text: "Copied.", tone: "good" }, button);
      else link.tell({ text: "This browser will not copy it. Use Download.", tone: "bad" }, button);
    },
    line(button) {
      const text = one(CASE_TEXT);
      const lines = text.value.split("\n").slice(0, button.dataset.line);
      const end = lines.join("\n").length;
      text.focus();
      text.setSelectionRange(end - lines.at(-1).length, end);
      text.scrollTop = (text.scrollHeight * (lines.length - 3)) / text.value.split("\n").length;
    },
  };

  root.classList.add("uu-referee");
  root.append(navigation, holder, voice, stepper);
  stepper.dataset.own = "";
  new ResizeObserver(() => page && requestAnimationFrame(placeStepper)).observe(root);
  holder.addEventListener("click", (event) => {
    const hit = event.target.closest("[data-local], [data-do^='[\"ask_in\"'], a[href^='#do=']");
    if (!hit) return;
    event.preventDefault();
    if (hit.dataset.local) local[hit.dataset.local](hit);
    else if (hit.hash) link.ask(JSON.parse(decodeURIComponent(hit.hash.slice("#do=".length))));
    else link.ask([...JSON.parse(hit.dataset.do), one("[name=question]").value], hit);
  });
  const isPlayBox = (box) => JSON.parse(box.dataset.cardBox)[0] === "play";
  completeCards(holder, (box) => [...drawing.cards, ...(isPlayBox(box) ? drawing.moves : [])], (box, text) => {
    if (isPlayBox(box) && matchMedia("(pointer: coarse)").matches) box.blur();
    link.ask([...JSON.parse(box.dataset.cardBox), text], box);
  });
  holder.addEventListener("change", ({ target }) => target.type === "file" && sendFile(target, LARGEST_UPLOAD, link));
  holder.addEventListener("input", ({ target }) => {
    if (target.name === "narrow") narrow(), link.typed(["narrow", target.value]);
    else if (target.closest(".uu-ref-card-form")) link.typed(["write_card", ...cardFormBoxes().map((box) => box.value)]);
    else if (target.name === "question") target.isUnasked = true; // so a slow answer does not replace it
    else if (target.matches("textarea")) link.typed(["text", target.value]);
  });
  holder.addEventListener("click", ({ target }) => {
    if (target.closest("[data-do^='[\"ask']")) one("[name=question]").isUnasked = false;
  }, true);
  holder.addEventListener("keydown", (event) => {
    const { key, isComposing, shiftKey, target } = event;
    if (key === " " && target.dataset.whatIf) event.preventDefault(), target.click();
    if (key !== "Enter" || isComposing) return;
    if (target.name === "question" && !shiftKey) event.preventDefault(), local.ask();
    else if (target.dataset.whatIf) target.click();
  });
  return show;
};
