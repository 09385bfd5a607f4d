// The page around the app: it loads the engine, answers from stored rulings meanwhile, and says
// what goes wrong with storage or a new release. The screens' script is put before this.

(function () {
  const BEAT = 1000;
  const SLOW_TAP = 10_000;
  const { shown: firstShown, files: listed } = JSON.parse(document.querySelector(".uu-start").textContent);
  const home = new URL(".", location).href;
  const parts = Object.fromEntries(Object.entries(listed).map(([name, [path, size]]) => [name, [home + path, size]]));
  const main = document.querySelector("main");
  const [banners, root] = [element("div", "uu-root uu-banners"), element("div")];
  const isReturning = !!stored(firstShown.kept);
  let preview, hasActed, isPersisting;

  // One line at the top of the page, by its name. With no words it goes.
  function banner(name, words, { tone = "", action, share, details } = {}) {
    let line = banners.querySelector(`[data-banner=${name}]`);
    if (!words) return line?.remove();
    if (line?.firstChild.textContent !== words) {
      line?.remove();
      line = banners.appendChild(element("div", `uu-banner uu-${tone}`, { role: tone === "bad" ? "alert" : "status" }));
      line.dataset.banner = name;
      line.append(element("span", "", { textContent: words, title: details ?? "" }));
      if (action) line.append(element("button", "uu-notice-action", { type: "button", textContent: action[0], onclick: action[1] }));
      if (share !== undefined) line.append(element("progress", "", { ariaLabel: words }));
    }
    if (share !== undefined) line.lastChild.value = share;
  }

  function tellStored(problem) {
    const why = problem?.name === "QuotaExceededError" ? "This device's storage is full" : "This browser refuses to store anything";
    const action = ["Export", () => screen.ask(["tab", "device"])];
    banner("storage", problem && `${why}, so new work lasts only while this page is open.`, { tone: "bad", action });
  }

  // Stored rulings need only a small script, which is there long before the engine.
  const rulingsLoaded = new Promise((onload) => document.head.append(element("script", "", { src: parts["rulings.js"][0], onload })));
  let storedAnswer;
  async function showStored(question) {
    await rulingsLoaded;
    if (engine.isReady() || !question.trim()) return;
    storedAnswer ??= storedAnswers(window.UU_INDEX);
    const heading = element("p", "uu-quiet", { textContent: "While the engine loads, from the stored rulings:" });
    preview?.remove();
    preview = element("div", "uu-preview", { role: "status" });
    Object.assign(preview.dataset, { own: "", question });
    root.querySelector(".uu-ref-reply")?.before(preview);
    preview.append(heading, ...storedAnswer(question, ""));
  }

  function asked(words) {
    hasActed = true;
    if (words[0] === "referee" && words[1] === "ask") showStored(words[2]);
  }

  const files = deviceFiles(`uu-explore ${new URL(home).pathname}`, tellStored);
  // Named as the service worker names it, which removes it with its release.
  const cacheName = `uu-explore ${home} ${listed["worker.js"][0].split("/")[0]} ${listed["pyodide.mjs"][0].split("/")[0]}`;
  const engine = keepEngine({ files: parts, address: home, cacheName }, files, {
    progress: (words, share) => banner("engine", `${words}…`, { share }),
    ready(greeting) {
      banner("engine");
      // Whoever has begun on the front page stays there, and is not taken to where they were before.
      if (greeting) greeting.do = ["hello", { ...greeting.do[1], at_front: !!hasActed || !isReturning }];
      if (greeting) goOffline();
    },
    answer(shown, reply) {
      const hasAnswered = shown.drawing.place !== firstShown.drawing.place;
      if (hasAnswered) preview?.remove();
      banner("slow");
      screen.receive(shown, reply);
      if (reply.restarted) screen.tell(reply.restarted);
      if (root.getAttribute("aria-busy") === "false") preview?.remove(), forgetFragment();
      if (!isPersisting && Object.keys(files.all()).length) (isPersisting = true), navigator.storage?.persist?.();
    },
    idle: () => (document.body.dataset.prepared = ""),
    failed(details) {
      const words = "The engine could not start. Stored rulings still answer. Check your connection.";
      banner("engine", words, { tone: "bad", action: ["Try again", engine.tryAgain], details });
    },
  });

  const dark = matchMedia("(prefers-color-scheme: dark)");
  (dark.onchange = () => document.body.classList.toggle("uu-dark", dark.matches))();
  main.querySelector(".uu-cannot-start").replaceWith(banners, root);
  root.addEventListener("input", () => (hasActed = true));
  const screen = mountScreen(root, firstShown, engine.send, { alone: true, asked });

  // A busy worker cannot say that it is alive, and a dead one is restarted, so the page says it.
  let [beatingFor, since] = [];
  setInterval(() => {
    const id = engine.waiting()?.id;
    if (id !== beatingFor || !engine.isReady()) [beatingFor, since] = [id, Date.now()];
    if (id) screen.heard(id);
    banner("slow", id && Date.now() - since > SLOW_TAP && "This is taking a while.", { action: ["Stop", engine.stop] });
  }, BEAT);

  // The fragment is dropped once it is open, or a reload would open it again over later work.
  const forgetFragment = () => location.hash && history.replaceState(history.state, "", location.pathname);
  const openFragment = () => location.hash.length > 1 && screen.ask(["open", location.href], null, { background: true });
  addEventListener("hashchange", openFragment);
  openFragment();

  // It waits for the engine, so that the same files are not downloaded twice at once.
  async function goOffline() {
    const state = (words) => (document.body.dataset.offline = words);
    const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
    if (!registration) return state("refused");
    const isUpdate = !!registration.active;
    const look = () => {
      if (registration.active) state("ready");
      else if (!registration.installing && !registration.waiting) state("refused");
      const next = isUpdate && registration.waiting;
      banner("release", next && "A new version is ready.", { action: ["Update", () => next.postMessage("take over")] });
    };
    const watch = () => registration.installing?.addEventListener("statechange", look);
    registration.addEventListener("updatefound", watch);
    watch(), look();
    // Every open tab reloads, since the files of the old release are removed.
    let hadController = !!navigator.serviceWorker.controller;
    navigator.serviceWorker.oncontrollerchange = () => (hadController ? location.reload() : (hadController = true));
  }
})();
