// The service worker. It keeps the program, so that after one visit no network is needed.
const site = `miradas ${self.registration.scope} `;
const shelf = `${site}@EDITION@`;
const start = ["index.html", "miradas.svg", "miradas.js?@EDITION@", "program.bin?@EDITION@"];
const later = ["NotoColorEmoji.ttf", "wqy-microhei.ttc", "words.bin"];
const isAmong = (names, address) => names.some((name) => new URL(name, self.location).href === address);

self.addEventListener("install", (event) => {
  const requests = start.map((name) => new Request(name, { cache: name.includes("?") ? "force-cache" : "no-cache" }));
  event.waitUntil(caches.open(shelf).then((cache) => cache.addAll(requests)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(site) && name !== shelf;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))))
    .then(() => self.clients.claim()));
});

async function kept(name) {
  const cache = await caches.open(shelf);
  let response = await cache.match(name);
  if (!response) {
    response = await fetch(name);
    if (response.ok) await cache.put(name, response.clone());
  }
  // A server may have redirected index.html to its folder, and a page cannot be loaded from such a response.
  return response.redirected ? new Response(response.body, response) : response;
}

self.addEventListener("fetch", (event) => {
  const { url, mode } = event.request;
  if (mode === "navigate" && isAmong(["./", "index.html"], url.replace(/[?#].*/, ""))) {
    event.respondWith(kept("index.html"));
  } else if (isAmong([...start, ...later], url)) {
    event.respondWith(kept(url));
  }
});
