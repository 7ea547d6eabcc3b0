/** Network first, so that a new release shows at once; the cache, filled on the first visit, offline. */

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

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  if (!addresses.includes(address)) return;
  // A copy that came through a redirect may not answer a navigation, so its body is wrapped anew.
  const stored = async (): Promise<Response> => {
    const copy = await caches.match(address, { cacheName: CACHE });
    return copy ? new Response(copy.body, copy) : Response.error();
  };
  event.respondWith(fetch(event.request, { cache: 'no-cache' }).catch(stored));
});

export {};
