"use strict";
(() => {
  // sim/web/app/worker.ts
  var CACHE = "kazu";
  var PATIENCE_MS = 2e3;
  var ADDRESSES = "kazu.html index.html kazu.webmanifest kazu-icon-192.png kazu-icon-512.png".split(" ").map((name) => new URL(name, location.href).href);
  function fileAt(url) {
    const [path] = url.split(/[?#]/);
    return ADDRESSES.find((each) => [path, `${path}.html`, `${path}index.html`].includes(each));
  }
  async function renew(address) {
    const response = await fetch(address, { cache: "no-cache" });
    const body = await response.blob();
    const isCutShort = address.endsWith("/kazu.html") && !(await body.text()).includes("</html>");
    if (!response.ok || isCutShort) {
      throw new Error(`${address} did not come whole`);
    }
    await (await caches.open(CACHE)).put(address, new Response(body));
  }
  async function answer(address, renewal) {
    await Promise.race([renewal, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    return await caches.match(address, { cacheName: CACHE }) ?? fetch(address);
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
})();
