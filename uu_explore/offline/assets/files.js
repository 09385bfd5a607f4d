// The user's files, each a text by its name: in memory, and in IndexedDB if the browser allows.
// Only what changed is written, so that two tabs never undo each other's work.

// `stored(problem)` is told after each write, with null if all is stored.
function deviceFiles(name, stored) {
  const STORE = "files";
  const OPENING_PATIENCE = 5000;
  const otherTabs = new BroadcastChannel(name);
  let texts = {};
  let unstored = {};
  let database, unread;

  const result = (request) => new Promise((resolve, reject) => Object.assign(request, {
    onsuccess: () => resolve(request.result),
    onerror: () => reject(request.error),
  }));

  async function connect() {
    const opening = Object.assign(indexedDB.open(name, 1), { onupgradeneeded: () => opening.result.createObjectStore(STORE) });
    const late = new Promise((_, reject) => setTimeout(reject, OPENING_PATIENCE, new Error("Storage does not answer.")));
    return Promise.race([result(opening), late]);
  }

  async function read() {
    database = await connect();
    const store = database.transaction(STORE).objectStore(STORE);
    const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    apply(Object.fromEntries(names.map((each, at) => [each, values[at]])));
  }

  function apply(changes) {
    texts = Object.fromEntries(Object.entries({ ...texts, ...changes }).filter(([, text]) => text !== null));
  }

  // What could not be stored is tried again with the next change.
  async function write(changes) {
    if (!Object.keys(changes).length) return;
    apply(changes);
    if (unread) return stored(unread); // it would write over files that it has not seen
    otherTabs.postMessage(changes);
    unstored = { ...unstored, ...changes };
    try {
      database ??= await connect();
      const writing = database.transaction(STORE, "readwrite");
      const store = writing.objectStore(STORE);
      for (const [each, text] of Object.entries(unstored)) text === null ? store.delete(each) : store.put(text, each);
      await new Promise((oncomplete, reject) => Object.assign(writing, { oncomplete, onabort: () => reject(writing.error) }));
      unstored = {};
      stored(null);
    } catch (problem) {
      database = null; // a phone closes the connection of a page that was put away
      stored(problem ?? new Error("The write was abandoned."));
    }
  }

  const since = (before) => Object.fromEntries(
    Object.keys({ ...before, ...texts }).filter((each) => before[each] !== texts[each]).map((each) => [each, texts[each] ?? null]));

  return {
    opened: read().catch((problem) => stored((unread = problem))),
    all: () => texts,
    since,
    write,
    watch: (listener) => (otherTabs.onmessage = ({ data }) => (apply(data), listener(data))),
  };
}
