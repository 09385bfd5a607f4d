// Keeps one release of the app, so that it works offline. The user's files are not here.

const PREFIX = `uu-explore ${registration.scope} `;
const CACHE = PREFIX + RELEASE.id;
const folderOf = (part) => RELEASE.files.find((path) => path.startsWith(`${part}-`)).split("/")[0];
const BYTECODE = `${PREFIX}${folderOf("engine")} ${folderOf("runtime")}`;

// A file in a folder never changes, so an earlier copy will do. The others must be fresh.
async function keep(cache, path) {
  const isFixed = path.includes("/");
  const earlier = isFixed && (await caches.match(path));
  const response = earlier || (await fetch(path, { cache: isFixed ? "default" : "reload" }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // Some hosts redirect index.html, and a page may not come from a redirected response.
  await cache.put(path, new Response(response.body, { headers: { "Content-Type": response.headers.get("Content-Type") } }));
}

oninstall = (event) => event.waitUntil(caches.open(CACHE).then((cache) => Promise.all(RELEASE.files.map((path) => keep(cache, path)))));

// A new release waits until every tab is closed, or the user asks for it.
onmessage = ({ data }) => data === "take over" && skipWaiting();

onactivate = (event) => event.waitUntil((async () => {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE && name !== BYTECODE);
  await Promise.all([...old.map((name) => caches.delete(name)), clients.claim()]);
})());

onfetch = (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname === registration.scope ? "index.html" : origin + pathname;
  event.respondWith(caches.match(address, { cacheName: CACHE }).then((found) => found ?? fetch(event.request)));
};
