// Small steps on the document.

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) {
    throw new Error(`the page has no #${id}`);
  }
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return tag === "code" ? verbatim(element) : element;
}

/** Keeps a browser from translating what the toy shows, or what is printed on its keys. */
export function verbatim<Kind extends HTMLElement>(element: Kind): Kind {
  element.translate = false;
  return element;
}

/** What `setText` was last given. A browser that translates it puts <font> elements in its place. */
const written = new WeakMap<Element, string>();

/** Leaves the same text alone: writing it again would cost a layout, and be read out again. */
export function setText(element: Element, text: string): void {
  const isTranslated = written.get(element) === text && element.firstChild?.nodeName === "FONT";
  if (element.textContent !== text && !isTranslated) {
    element.textContent = text;
  }
  written.set(element, text);
}

export function setLabel(element: Element, label: string): void {
  if (element.getAttribute("aria-label") !== label) {
    element.setAttribute("aria-label", label);
  }
}

/** The second half of a double click is not meant, least of all if the page has moved under it. */
export function onSingleClick(button: HTMLElement, act: () => void): void {
  button.addEventListener("click", ({ detail }) => detail < 2 && act());
}

export function offerFile(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}
