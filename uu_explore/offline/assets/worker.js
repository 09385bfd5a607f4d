// Runs Python off the page's thread. engine.js is the other end, and offline/worker.py the inside.

const HOME = "/home/device";
const IDLE_PAUSE = 1500; // how long after a tap the work between taps goes on
const COLLECT_EVERY = 100_000; // new objects; by default, a tenth of the start goes on collecting

let pyodide, python, chores, nextChore;

// Streams the files, and reports how much of them has come.
function fetchAll(wanted) {
  const total = wanted.reduce((sum, [, size]) => sum + size, 0);
  let [loaded, told] = [0, 0];
  const count = (chunk, stream) => {
    stream.enqueue(chunk);
    loaded += chunk.length;
    if (loaded - told > total / 50) postMessage({ loaded: (told = loaded) / total });
  };
  return Promise.all(wanted.map(async ([address]) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return new Response(response.body.pipeThrough(new TransformStream({ transform: count }))).arrayBuffer();
  }));
}

// The archives with bytecode that an earlier visit made. They are only ever a short cut.
async function compiledEarlier(cacheName) {
  try {
    const found = await Promise.all(["library", "packages", "listing"].map((name) => caches.match(name, { cacheName })));
    return await Promise.all(found.map((response) => response.arrayBuffer()));
  } catch {
    return null;
  }
}

function unpack(buffer, sizes, folder) {
  let at = 0;
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${folder}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, new Uint8Array(buffer, at, size), { canOwn: true });
    at += size;
  }
}

async function start({ files, saved, address, cacheName, afresh }) {
  const compiled = !afresh && (await compiledEarlier(cacheName));
  // Pyodide fetches its wasm by itself, and then finds it in the browser's cache.
  const [library, packages, listing] = compiled || (await fetchAll(["python_stdlib.zip", "python.tar.xz", "pyodide.asm.wasm"].map((name) => files[name])));
  postMessage({ loaded: 1 });
  const [{ loadPyodide }, viz] = await Promise.all(["pyodide.mjs", "viz.js"].map((name) => import(files[name][0])));
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  [pyodide, globalThis.uuViz] = await Promise.all([loadPyodide({ stdLibURL }), viz.instance()]);
  URL.revokeObjectURL(stdLibURL);
  postMessage({ started: 1 / 3 });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  if (compiled) unpack(packages, JSON.parse(new TextDecoder().decode(listing)), extractDir);
  else pyodide.unpackArchive(packages, "xztar", { extractDir });
  postMessage({ started: 2 / 3 });
  pyodide.runPython(`import gc; gc.set_threshold(${COLLECT_EVERY})`);
  python = pyodide.pyimport("uu_explore.offline.worker").Worker(HOME, address, JSON.stringify(saved));
  chores = betweenTaps(!compiled && cacheName, extractDir);
  postMessage({ ready: true });
  doChores(IDLE_PAUSE / 5);
}

function* betweenTaps(cacheName, packages) {
  const warming = pyodide.pyimport("uu_explore.offline.warming");
  yield* warming.rehearsal();
  if (cacheName && globalThis.caches) {
    const library = pyodide.runPython("import os; os.path.dirname(os.__file__)");
    for (const archives of warming.compiled_archives(packages, library)) yield archives && keep(cacheName, archives.toJs());
  } else postMessage({ idle: true });
}

async function keep(cacheName, archives) {
  try {
    const cache = await caches.open(cacheName);
    for (const [name, bytes] of Object.entries(archives)) await cache.put(name, new Response(bytes));
  } catch {} // with no room for them, the next visit is only slower
  postMessage({ idle: true });
}

function doChores(delay) {
  clearTimeout(nextChore);
  nextChore = setTimeout(() => chores.next().done || doChores(0), delay);
}

onmessage = async ({ data }) => {
  try {
    if (data.start) await start(data.start);
    if (data.changes) python.take(JSON.stringify(data.changes));
    if (data.request) postMessage(JSON.parse(python.handle(JSON.stringify(data.request)))), doChores(IDLE_PAUSE);
  } catch (fault) {
    postMessage({ crashed: String(fault) });
  }
};

// The lock is let go only when this worker ends, however it ends.
navigator.locks?.request(self.name, () => new Promise(() => postMessage({ locked: true })));
