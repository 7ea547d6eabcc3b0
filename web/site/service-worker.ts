/** Network first, so that a new release shows at once. The cache, filled on the first visit, stands in
 * for a server that is out of reach, fails or hangs. */

/** The build defines these. RELEASE changes with any file, which makes browsers install this anew. */
declare const FILES: string[];
declare const RELEASE: string;

interface Lifetime extends Event {
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
  request: Request;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Lifetime) => void): void;
};

/** How long the server gets, and how long it is then left alone, so that a page waits for it only once. */
const PATIENCE_MS = 3000;
const AFTER_A_HANG_MS = 10_000;

/** Other copies of the site may share the origin, and so its caches. */
const PREFIX = `nonattack ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
const addresses = FILES.map((file) => new URL(file, worker.registration.scope).href);

async function install(): Promise<void> {
  await (await caches.open(CACHE)).addAll(addresses.map((address) => new Request(address, { cache: 'reload' })));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** Some hosts leave out `.html`, or redirect to an address without it. */
function fileFor(url: string): string | undefined {
  const address = url.replace(/[?#].*/, '');
  const spellings = [address, `${address}.html`, `${address}index.html`];
  return spellings.find((one) => addresses.includes(one));
}

/** A copy that came through a redirect may not answer a navigation, so its body is wrapped anew. */
async function stored(file: string): Promise<Response | undefined> {
  const copy = await caches.match(file, { cacheName: CACHE });
  return copy && new Response(copy.body, copy);
}

/** Waits for the whole body, since a server may hang half way. */
async function fetched(request: Request): Promise<Response> {
  const response = await fetch(request, { cache: 'no-cache' });
  await response.clone().arrayBuffer();
  return response;
}

let hungAt = Number.NEGATIVE_INFINITY;

async function answer(request: Request, file: string): Promise<Response> {
  const copy = await stored(file);
  if (!copy) return fetch(request);
  if (Date.now() - hungAt < AFTER_A_HANG_MS) return copy;
  const late = new Promise<'late'>((resolve) => setTimeout(resolve, PATIENCE_MS, 'late'));
  const fresh = await Promise.race([fetched(request), late]).catch(() => undefined);
  if (fresh === 'late') hungAt = Date.now();
  return fresh && fresh !== 'late' && (fresh.ok || fresh.type === 'opaqueredirect') ? fresh : copy;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const file = fileFor(event.request.url);
  if (file) event.respondWith(answer(event.request, file));
});

export {};
