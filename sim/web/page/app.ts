// Makes the page an app when a web site serves it. From disk it asks for nothing.

const IS_SERVED = location.protocol.startsWith("http");
/** Browsers have service workers and lasting storage only over HTTPS, or from the same computer. */
const CAN_LAST = IS_SERVED && "serviceWorker" in navigator;

let hasAsked = false;

function addLink(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

export function offerApp(): void {
  // A copy that a browser has saved has the links of the page that it was saved from.
  document.querySelectorAll("link:not([rel=icon])").forEach((link) => link.remove());
  if (IS_SERVED) {
    addLink("manifest", "kazu.webmanifest");
    addLink("apple-touch-icon", "kazu-icon-192.png");
  }
  if (CAN_LAST) {
    // On a site that has the page alone this fails, and the page works as it does from disk.
    navigator.serviceWorker.register("kazu-worker.js").catch(console.warn);
  }
}

/** For when there is something to lose, since Firefox puts the question to the player. */
export function askForLastingStorage(): void {
  if (CAN_LAST && !hasAsked) {
    hasAsked = true;
    void navigator.storage.persist();
  }
}
