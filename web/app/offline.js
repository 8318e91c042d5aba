// The service worker. It keeps one whole build, and starts the game from that when the keeper cannot be reached.

const SHELF = 'little-isles';
const HOME = self.registration.scope;
const KEEPER_WAIT_MS = 4000;
// Trunk's names hold a hash of the contents, so such a file never changes.
const HASHED = /[\w-]+-[0-9a-f]{12,16}(?:_bg)?\.(?:js|wasm|txt)\b/g;
const EXTRAS = ['manifest.webmanifest', 'icon.svg'];
// A language file is kept only when a page says that it uses it.
const isLanguage = (file) => file.endsWith('.txt');

const kept = (url) => caches.match(url, { cacheName: SHELF, ignoreVary: true });

// The page is stored after all its files, and old files go after that, so what is kept is never half a build.
async function stock(page) {
  const names = (await page.clone().text()).match(HASHED);
  // A router's sign-in page, say.
  if (!names) return;
  const files = [...new Set([...names, ...EXTRAS])].map((name) => new URL(name, HOME).href);
  const shelf = await caches.open(SHELF);
  for (const file of files) if (!isLanguage(file) && !(await kept(file))) await shelf.add(file);
  await shelf.put(HOME, page);
  for (const { url } of await shelf.keys()) if (url !== HOME && !files.includes(url)) await shelf.delete(url);
}

async function open(event) {
  const fresh = fetch(event.request).catch(() => undefined);
  const page = await Promise.race([fresh, new Promise((late) => setTimeout(late, KEEPER_WAIT_MS))]);
  if (page?.ok) event.waitUntil(stock(page.clone()).catch(() => {}));
  if (page && page.status < 500) return page;
  return (await kept(HOME).catch(() => {})) ?? (await fresh) ?? Response.error();
}

self.addEventListener('install', (event) => {
  self.skipWaiting();
  event.waitUntil(fetch(HOME).then(stock));
});

self.addEventListener('message', (event) => {
  const file = new URL(event.data, HOME).href;
  if (!file.startsWith(HOME) || !isLanguage(file)) return;
  event.waitUntil(kept(file).then(async (has) => has ?? (await caches.open(SHELF)).add(file)).catch(() => {}));
});

self.addEventListener('fetch', (event) => {
  const { url, mode, method } = event.request;
  if (method !== 'GET' || !url.startsWith(HOME)) return;
  const name = url.slice(HOME.length).split(/[?#]/)[0];
  if (mode === 'navigate' && name === '') event.respondWith(open(event));
  else if (name.match(HASHED) || EXTRAS.includes(name)) {
    event.respondWith(kept(url).catch(() => {}).then((file) => file ?? fetch(event.request)));
  }
});
