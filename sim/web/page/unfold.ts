// Puts the page's own markup in place of whatever the body shows: the message for a viewer that
// runs no scripts, or, in a copy that a browser has saved, the page as it was at that moment.
import { byId, verbatim } from "./dom";

const card = byId("card");
for (const element of document.querySelectorAll("body > :not(script, template)")) {
  element.remove();
}
document.body.prepend((byId("page") as HTMLTemplateElement).content.cloneNode(true));
byId("rules").prepend(card);
document.querySelectorAll<HTMLElement>("h1, code, #board").forEach(verbatim);
