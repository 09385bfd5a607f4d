// The page's end of the protocol in screens/connection.py. It owns clicks, the busy mark, notices,
// downloads, storage and history. Requests go one at a time, so none piles up unseen.

const PATIENCE = 4000; // as in connection.py
const TYPING_PAUSE = 400;
const LONGEST_CLICK = 1500;
const RETRY_PAUSE = 2000;
const RETRIES = 30;
const KEEP_AWAKE = 240_000; // Binder ends a kernel after ten quiet minutes

// By a screen's kind: (root, link) => show, where show(drawing, answered) draws it.
// `answered` is { words, control, notice } if the drawing answers that screen's own request.
const PAGES = {};

const element = (tag, className = "", properties = {}) =>
  Object.assign(document.createElement(tag), className ? { className } : {}, properties);

const isTextBox = (node) => node.matches("textarea, input:not([type=checkbox], [type=range], [type=file])");

function download(name, text, base64 = false) {
  const content = base64 ? Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)) : text;
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  const link = element("a", "", { href, download: name, hidden: true });
  document.body.append(link); // VS Code sees only a click that reaches the body
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Sends the picked file as the request `upload`, with one byte past the limit, so that Python can say so.
function sendFile(picker, largest, link) {
  const [file] = picker.files;
  const reader = new FileReader();
  reader.onload = () => link.ask(["upload", file.name, reader.result.split(",")[1] ?? ""], picker);
  reader.onloadend = () => (picker.value = "");
  if (file) reader.readAsDataURL(file.slice(0, largest + 1));
}

const storageFor = ({ lasting }) => (lasting ? localStorage : sessionStorage);

function stored(kept) {
  try {
    return JSON.parse(storageFor(kept).getItem(`uu-explore:${kept.key}`));
  } catch {
    return null;
  }
}

// Returns whether the browser took it.
function store(kept) {
  try {
    storageFor(kept).setItem(`uu-explore:${kept.key}`, JSON.stringify(kept.state));
    return true;
  } catch {
    return false;
  }
}

// A notice stands after the nearest [data-notices] around its control, or else floats in view.
function noticeBoard(root) {
  let notice;
  const clear = () => notice?.remove();
  function tell({ text, tone, details, action, offer }, control) {
    clear();
    const near = control?.isConnected && control.closest("[data-notices]");
    notice = element("div", `uu-notice uu-verdict uu-${tone}`, { role: "alert" });
    notice.dataset.own = "";
    notice.append(element("p", "", { textContent: text }));
    if (action) notice.append(element("button", "uu-notice-action", { type: "button", ...action }));
    if (offer) {
      const button = notice.appendChild(element("button", "uu-notice-action", { type: "button", textContent: offer[0] }));
      button.dataset.do = JSON.stringify(offer[1]);
    }
    if (details) {
      const fold = notice.appendChild(element("details"));
      fold.append(element("summary", "", { textContent: "Details" }), element("pre", "", { textContent: details }));
    }
    if (near) {
      near.after(notice);
      return notice.scrollIntoView({ block: "nearest" });
    }
    notice.append(element("button", "uu-notice-shut", { type: "button", textContent: "×", ariaLabel: "Close", onclick: clear }));
    notice.classList.add("uu-floating");
    root.append(notice);
    if (!notice.showPopover || !root.isConnected) return;
    notice.popover = "manual"; // above the notebook, whose cells would clip it
    notice.showPopover();
  }
  return { tell, clear };
}

// `send` takes a request to Python. `alone` says that the screen is the whole page.
// `asked` is told of each request as it is made, though it may then wait its turn.
// Call `receive(shown, reply)` with each reply or new drawing, and `heard(id)` while Python works.
function mountScreen(root, first, send, { alone = false, asked = () => {} } = {}) {
  const page = Math.random().toString(36).slice(2);
  const notices = noticeBoard(root);
  const queue = [];
  const timers = {};
  let shown = first;
  let current, lost, typing, planned, lastKept, storageRefused, active, lastClick, secondClick, postponed;
  let [count, retries, greeted] = [0, 0, false];

  function after(name, delay, work) {
    clearTimeout(timers[name]);
    if (work) timers[name] = setTimeout(work, delay);
  }

  function mark() {
    const waiting = current || queue.length || typing || planned?.busy;
    root.setAttribute("aria-busy", !lost && !!waiting);
    root.toggleAttribute("data-lost", !!lost);
  }

  function post(request) {
    const { words, serial, background, repeat } = request;
    request.id = `${page}-${++count}`;
    request.sent = Date.now();
    try {
      send({ do: words, serial, background, repeat, id: request.id, page, sent: request.sent / 1000 });
    } catch {} // a closed link is silence like any other, and is reported as that
  }

  function advance() {
    if (!current && !lost && queue.length) {
      current = queue.shift();
      post(Object.assign(current, current.reread?.()));
      after("silence");
      timers.silence = null;
    }
    // A greeting may wait its turn behind a running cell, until someone waits behind it.
    if (current && (!current.hello || queue.length) && !timers.silence) after("silence", PATIENCE, giveUp);
    mark();
  }

  function enqueue(request) {
    queue.push({ serial: shown.serial, ...request });
    advance();
  }

  function ask(words, control, marks = {}) {
    if (lost) return tellLost(), retry(0);
    flushTyping();
    postponed ? postponed.unshift(notices.clear) : notices.clear();
    const repeat = !!secondClick?.eventPhase; // only while that click is being handled
    enqueue({ words, control, repeat, ...marks });
    asked(words);
  }

  function flushTyping() {
    const words = typing;
    typing = null;
    after("typing");
    if (words) enqueue({ words, typed: true });
  }

  function tellLost() {
    const advice = alone
      ? "If it does not come back, check that the app is still running, and reload the page."
      : "If a cell is running, wait for it. If not, restart the kernel and run the cells again.";
    const action = alone && { textContent: "Reload", onclick: () => location.reload() };
    notices.tell({ text: `Python is not answering, so taps do nothing for now. ${advice}`, tone: "bad", action });
  }

  // Taps that were waiting are given up with it. Typed text is not.
  function giveUp() {
    [lost, current, timers.silence] = [current, null, null];
    lost.tapped = [lost, ...queue].some(isTap);
    lost.tapsBehind = queue.some(isTap);
    queue.splice(0, queue.length, ...queue.filter((each) => !isTap(each)));
    tellLost();
    after("retry", RETRY_PAUSE, () => retry(0));
    mark();
  }

  const isTap = (request) => !request.hello && !request.typed && !request.background;

  function retry(tried) {
    retries = tried + 1;
    post({ words: lost.hello ? lost.words : ["hello"] });
    after("retry", RETRY_PAUSE, retries < RETRIES && (() => retry(retries)));
  }

  // `served` says that the request which was given up has been taken up after all.
  function recover(served) {
    const request = lost;
    lost = null;
    after("retry");
    notices.clear();
    if (served) current = request;
    else if (!isTap(request)) queue.unshift(request);
    if (served ? request.tapsBehind : request.tapped) tellSkipped();
  }

  function tellSkipped() {
    notices.tell({ text: "Python is answering again. If your last tap is not shown, tap again.", tone: "warn" });
  }

  function heard(id) {
    if (id === lost?.id) recover(true);
    if (id === current?.id) after("silence", PATIENCE, giveUp);
    mark();
  }

  function receive(next, reply = {}) {
    if (postponed) return postponed.push(() => receive(next, reply));
    if (lost && reply.answers?.startsWith(page)) recover(reply.answers === lost.id && !reply.late);
    const request = current && reply.answers === current.id ? current : null;
    const changed = next !== shown;
    shown = next;
    if (request) current = null;
    if (request) after("silence"), (timers.silence = null);
    if (request && reply.late) isTap(request) ? tellSkipped() : queue.unshift(request);
    // Python measures lateness from the quickest request, so a slow first greeting is repeated.
    if (request?.hello && !greeted && Date.now() - request.sent > PATIENCE / 4) queue.unshift({ words: ["hello"], hello: true });
    greeted ||= !!request?.hello;
    const answered = request && !request.hello && !reply.late ? { ...request, notice: reply.notice } : undefined;
    if (changed || answered) draw(answered);
    if (request?.background && reply.notice?.details) (planned = null), after("planned"); // it would fail again
    if (request && reply.notice) notices.tell(reply.notice, request.control);
    if (request && reply.file) download(reply.file.name, reply.file.text, reply.file.base64);
    if (request?.typed && !isTyping()) keepUnheard(null);
    if (greeted) keep(), recordPlace(request);
    advance();
  }

  function draw(answered) {
    planned = null;
    after("planned");
    try {
      show(shown.drawing, answered);
    } catch (fault) {
      const text = "The screen could not be drawn. Reload the page, and please report the details.";
      notices.tell({ text, tone: "bad", details: String(fault.stack ?? fault) });
      reportError(fault);
    }
  }

  function keep() {
    // Another screen may have the same key, so only a change is written.
    const state = JSON.stringify(shown.kept?.state);
    if (state === lastKept) return;
    lastKept = state;
    if (!shown.kept || store(shown.kept) || storageRefused) return;
    storageRefused = true;
    notices.tell({ text: "This browser will not store your work, so download it before you leave.", tone: "warn" });
  }

  // Whether text has been typed that Python has not yet answered.
  const isTyping = () => !!typing || [current, lost, ...queue].some((each) => each?.typed);

  // Such text is stored too, and is sent to the next kernel if this one has gone.
  const unheard = (state) => ({ ...shown.kept, key: `${shown.kept.key}:typed`, state });
  const keepUnheard = (words) => shown.kept && store(unheard(words));

  // The old and new text of a box that has been left, until Python has answered.
  const boxBeingSent = () => [current, ...queue].findLast((each) => each?.box)?.box;

  function recordPlace(request) {
    const { place } = shown.drawing;
    if (!alone || place === undefined || history.state?.place === place) return;
    if (queue.some((each) => each.words[0] === "go_to")) return;
    const [from, to] = [history.state?.place, place].map((each) => each?.split("#")[0]);
    const isNew = from !== to && request && isTap(request) && request.words[0] !== "go_to";
    const follows = !!(isNew || history.state?.follows); // whether Back stays within the page
    history[isNew ? "pushState" : "replaceState"]({ place, follows }, "");
  }

  // The names of the screens around an element, outermost first.
  function partsAround(inner) {
    const part = inner?.closest("[data-part]");
    return part && root.contains(part) ? [...partsAround(part.parentElement), part.dataset.part] : [];
  }

  // What a screen's script may do. `parts` go before each of its requests.
  function linkFor(parts) {
    return {
      ask: (words, control) => ask([...parts, ...words], control),
      tell: notices.tell,
      alone,
      // Sends the last of these once typing pauses, and before any tap.
      typed(words) {
        typing = [...parts, ...words];
        keepUnheard(typing);
        after("typing", TYPING_PAUSE, flushTyping);
        mark();
      },
      isTyping: () => isTyping() || !!boxBeingSent(),
      // A request that no one made, unless a new drawing comes first. It waits while `held()`.
      // With `busy`, the screen has not settled until then.
      later(words, delay, { busy = false, held = () => false } = {}) {
        planned = { busy };
        after("planned", delay, function due() {
          if (current || lost || typing || held()) return after("planned", Math.max(delay, 100), due);
          planned = null;
          enqueue({ words: [...parts, ...words], background: true });
        });
      },
      // Draws a screen inside this one, in `inner`. Returns its `show`.
      mount(kind, inner, part = kind) {
        inner.dataset.part = part;
        const showPart = PAGES[kind](inner, linkFor([...parts, part]));
        return (drawing, answered) =>
          showPart(drawing, answered?.words[0] === part ? { ...answered, words: answered.words.slice(1) } : undefined);
      },
    };
  }

  function noteClick(event) {
    secondClick = lastClick && event.detail > 1 ? event : null;
    lastClick = event;
  }
  // Pressing a button sends the box that it leaves. Nothing may move until the click has landed.
  function postponeDrawing({ target }) {
    const left = document.activeElement;
    if (left === target || !root.contains(left) || !isTextBox(left) || target.closest("select")) return;
    postponed ??= [];
    after("click", LONGEST_CLICK, resumeDrawing);
  }
  function resumeDrawing() {
    const works = postponed ?? [];
    postponed = null;
    for (const work of works) work();
  }
  const markedWords = (control, name) => [...partsAround(control), ...JSON.parse(control.dataset[name])];
  // That box may rename what the button acts on, so the button is read again when its turn comes.
  function rereader(control, { was, now }) {
    const likeness = () => [JSON.parse(control.dataset.do ?? "[]")[0], control.textContent].join();
    const clicked = [likeness(), likeness().replaceAll(was, () => now)];
    const isSame = () => control.isConnected && !control.closest("[inert]") && clicked.includes(likeness());
    return () => isSame() && { words: markedWords(control, "do"), serial: shown.serial };
  }
  // A screen's script takes over an event with preventDefault.
  function sendMarked(event, name, ...values) {
    const control = event.target.closest?.(`[data-${name}]`);
    if (!control || event.defaultPrevented) return;
    const reread = name === "do" && boxBeingSent() ? rereader(control, boxBeingSent()) : undefined;
    const box = isTextBox(control) && { was: control.defaultValue, now: control.value.trim() };
    ask([...markedWords(control, name), ...values], control, { reread, box });
  }
  root.classList.add("uu-root", "uu-live");
  root.dataset.lmSuppressShortcuts = "true"; // or JupyterLab acts on the keys as well
  root.addEventListener("mousedown", postponeDrawing, true);
  root.addEventListener("click", noteClick, true);
  root.addEventListener("input", () => (lastClick = null), true); // typing parts two clicks
  root.addEventListener("click", (event) => sendMarked(event, "do"));
  root.addEventListener("change", (event) => {
    const { type, checked, value } = event.target;
    sendMarked(event, "change", type === "checkbox" ? checked : value);
  });

  const stop = new AbortController();
  const onWindow = (name, work) => addEventListener(name, work, { signal: stop.signal, capture: true });
  for (const name of ["pointerdown", "keydown", "wheel"]) onWindow(name, () => (active = true));
  onWindow("mouseup", () => postponed && after("click", 0, resumeDrawing));
  if (alone) onWindow("popstate", ({ state }) => state?.place !== undefined && ask(["go_to", state.place]));
  // Reading and stepping send Python nothing, so it is told that someone is still there.
  after("awake", KEEP_AWAKE, function awake() {
    if (active && !current && !lost) enqueue({ words: ["hello"], hello: true });
    active = false;
    after("awake", KEEP_AWAKE, awake);
  });

  const show = PAGES[first.kind](root.appendChild(element("div")), linkFor([]));
  draw();
  enqueue({ words: ["hello", first.kept && stored(first.kept)], hello: true });
  const typedEarlier = first.kept && stored(unheard());
  if (Array.isArray(typedEarlier)) enqueue({ words: typedEarlier, typed: true });
  function close() {
    stop.abort();
    for (const name in timers) after(name);
    notices.clear();
  }
  return { receive, heard, close, ask, tell: notices.tell };
}

PAGES.stepper = (root, link) => {
  const pageLoad = performance.timeOrigin;
  let drawn, key;
  const show = mountStepper(root, { send: link.ask, moved: (at) => store({ key, state: { at, pageLoad } }) });
  const hash = (text) => [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
  return (drawing, answered) => {
    // An unchanged drawing must not take the reader back from the step that they are on.
    const text = JSON.stringify(drawing);
    if (text === drawn && !answered) return;
    [drawn, key] = [text, `step:${hash(drawing.html)}`];
    // Only a reload returns to the step: running a cell again starts afresh.
    const kept = !answered && stored({ key });
    const reloaded = Number.isInteger(kept?.at) && kept.pageLoad !== pageLoad;
    show(reloaded ? { ...drawing, at: kept.at, why: null } : drawing);
  };
};
