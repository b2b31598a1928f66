// The service worker, which lets the app open without a network.
//
// It asks the site for each of the app's files, keeps what comes, and answers with what it has
// kept. So a new release is taken up at the next start, and this file need not change with it. The
// cache goes by whole addresses, so copies of Kazu in other folders of the site do not disturb it.

/** The names of the app's files, from the Makefile. */
declare const APP_FILES: string;

// TypeScript cannot load a worker's types beside those of a page.
interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends ExtendableEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  addEventListener(type: "install", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  skipWaiting(): Promise<void>;
};

const CACHE = "kazu";
/** A site that is slower is not waited for. What it sends is still kept, for the next start. */
const PATIENCE_MS = 2000;
const ADDRESSES = APP_FILES.split(" ").map((name) => new URL(name, location.href).href);

/** A folder stands for its index, and some hosts take the ".html" off a page's address. */
function fileAt(url: string): string | undefined {
  const [path] = url.split(/[?#]/);
  return ADDRESSES.find((each) => [path, `${path}.html`, `${path}index.html`].includes(each));
}

/** Fails, and leaves the kept copy alone, unless the whole file comes. */
async function renew(address: string): Promise<void> {
  const response = await fetch(address, { cache: "no-cache" });
  const body = await response.blob();
  const isCutShort = address.endsWith("/kazu.html") && !(await body.text()).includes("</html>");
  if (!response.ok || isCutShort) {
    throw new Error(`${address} did not come whole`);
  }
  // A new response, because a browser refuses to open a page from one that was redirected.
  await (await caches.open(CACHE)).put(address, new Response(body));
}

async function answer(address: string, renewal: Promise<unknown>): Promise<Response> {
  await Promise.race([renewal, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(address);
}

self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([self.skipWaiting(), ...ADDRESSES.map(renew)]));
});

self.addEventListener("fetch", (event) => {
  const address = fileAt(event.request.url);
  if (address) {
    const renewal = Promise.allSettled([renew(address)]);
    event.waitUntil(renewal);
    event.respondWith(answer(address, renewal));
  }
});

export {};
