// Keeps a worker running for the page. One that crashes is replaced, and put back where it was.

const CRASHES_IN_A_ROW = 3;

// `files` is a deviceFiles(). The listeners are `progress(words, share)`, `ready()`,
// `answer(shown, reply)`, `idle()` and `failed(details)`.
function keepEngine(settings, files, on) {
  let worker, waiting, kept, isReady;
  let crashes = 0;
  const RESTORING = { id: "restoring" };

  function start() {
    const name = `uu-explore worker ${Math.random()}`;
    const mine = (worker = new Worker(settings.files["worker.js"][0], { type: "module", name }));
    const crashed = (details) => worker === mine && restart(details);
    const saved = files.all();
    isReady = false;
    // The bytecode of an earlier visit could be the cause of a second crash.
    mine.postMessage({ start: { ...settings, saved, afresh: crashes > 1 } });
    mine.onerror = (event) => (event.preventDefault(), crashed(event.message ?? "The worker did not load."));
    mine.onmessage = async ({ data }) => {
      if (worker !== mine) return;
      if (data.crashed) crashed(data.crashed);
      if (data.locked) navigator.locks.request(name, () => crashed("The browser ended the worker."));
      if (data.loaded) on.progress(data.loaded < 1 ? "Downloading the engine" : "Starting the engine", data.loaded / 2);
      if (data.started) on.progress("Starting the engine", (1 + data.started) / 2);
      if (data.ready) ready(saved);
      if (data.idle) on.idle();
      if (data.reply) await answered(data);
    };
    on.progress(crashes ? "Restarting the engine" : "Loading the engine", 0);
  }

  function ready(saved) {
    isReady = true;
    worker.postMessage({ changes: files.since(saved) });
    // After a second crash the page itself may be the cause, so only the files are taken up.
    if (kept) return worker.postMessage({ request: { ...RESTORING, do: ["hello", crashes > 1 ? { at_front: true } : kept] } });
    on.ready(waiting);
    if (waiting) worker.postMessage({ request: waiting });
  }

  async function answered({ shown, reply, changes }) {
    if (reply.answers === RESTORING.id) {
      // The tap that was under way may be the cause, so it is not tried again.
      const where = crashes > 1 ? "at the front page. Your table and games are kept" : "where it was";
      const text = `The engine stopped, and is back ${where}.${waiting ? " If your last tap is not shown, tap again." : ""}`;
      reply = { answers: waiting?.id, restarted: { text, tone: "warn" } };
      on.ready();
    }
    [waiting, kept, crashes] = [null, shown.kept.state, 0];
    await files.write(changes);
    on.answer(shown, reply);
  }

  function restart(details) {
    worker.terminate();
    worker = null;
    if (++crashes < CRASHES_IN_A_ROW) start();
    else on.failed(details);
  }

  files.watch((changes) => isReady && worker?.postMessage({ changes }));
  files.opened.then(start);
  return {
    send(request) {
      waiting = request;
      if (isReady) worker?.postMessage({ request });
    },
    waiting: () => waiting,
    isReady: () => isReady,
    stop: () => restart("It was stopped."),
    tryAgain: () => ((crashes = 0), start()),
  };
}
