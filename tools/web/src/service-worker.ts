// Serves one whole version of the page from a cache. A newer one waits until it is asked for, or every tab is closed.
declare const self: ServiceWorkerGlobalScope;
/** The build gives these: a hash of all the files, and each file's own. */
declare const VERSION: string;
declare const FILES: Record<string, string>;

const { scope } = self.registration;
const cacheName = `${scope} ${VERSION}`;

async function install(): Promise<void> {
  // If the host is half way through a change, a hash fails, and the last version stays.
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function dropOlder(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(`${scope} `) && name !== cacheName) await caches.delete(name);
  await self.clients.claim();
}

async function receiveShare(request: Request): Promise<Response> {
  await (await caches.open("pips inbox")).put("share", new Response(await request.formData()));
  return Response.redirect("./#shared", 303);
}

async function serve(request: Request): Promise<Response> {
  const name = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(name, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(dropOlder());
self.onmessage = () => self.skipWaiting();
self.onfetch = (event) => {
  const { method, url } = event.request;
  if (method === "POST" && url === `${scope}share`) event.respondWith(receiveShare(event.request));
  else if (method === "GET" && url.startsWith(scope)) event.respondWith(serve(event.request));
};

export {};
