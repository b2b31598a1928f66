// Small steps that the views of the Inside tab share.
import { make, verbatim } from "../page/dom";
import { type Phrase, say } from "../page/language";
import type { Sentence } from "./sentence";

export type Content = Node | string | false | undefined;

/** The toy's own spellings, as they stand in sentences. */
const TOYS_WORDS = /\b([A-Za-z]+[A-Z][A-Za-z]*|P[12]|H\db\d|\dE\db|0\d{2,3})\b/;

export function present(...contents: Content[]): (Node | string)[] {
  return contents.filter((content) => content !== false && content !== undefined);
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** For a path with round ends, whose width is then the dot's. */
export function dot(x: number, y: number): string {
  return `M${x} ${y}h0`;
}

export function asPicture<Picture extends Element>(picture: Picture, label: string): Picture {
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", label);
  return picture;
}

export function tell(phrase: Phrase, ...values: (string | number)[]): string {
  return say(phrase, ...values.map(String));
}

export function tellAll(sentences: readonly Sentence[]): string[] {
  return sentences.map((sentence) => tell(...sentence));
}

/** Splits a text so that the toy's own words in it are not translated. */
export function words(text: string): (Node | string)[] {
  return text
    .split(TOYS_WORDS)
    .map((piece, index) => (index % 2 ? verbatim(make("span", "", piece)) : piece));
}

const written = new WeakMap<Element, string>();

/** Leaves the element alone if it was last given this text, even if it has since been translated. */
export function write(element: Element, text: string): void {
  if (written.get(element) !== text) {
    written.set(element, text);
    element.replaceChildren(...words(text));
  }
}

export function heading(phrase: Phrase, ...values: (string | number)[]): HTMLElement {
  return make("h2", "", ...words(tell(phrase, ...values)));
}

/** Japanese has no space between sentences. */
export function paragraph(className: string, ...sentences: (string | false)[]): HTMLElement {
  return make("p", className, ...words(sentences.filter(Boolean).join(say([" ", ""]))));
}

export function legend(...items: [sample: Element, meaning: string][]): HTMLElement {
  const list = make(
    "ul",
    "legend",
    ...items.map(([sample, meaning]) =>
      make("li", "", sample, make("span", "", ...words(meaning))),
    ),
  );
  list.setAttribute("aria-hidden", "true");
  return list;
}

/** `name` lets the focus find the button again, once it has been drawn anew. */
export function button(
  name: string,
  onClick: (event: MouseEvent) => void,
  ...content: Content[]
): HTMLButtonElement {
  const element = make("button", "", ...present(...content));
  element.type = "button";
  element.name = name;
  element.addEventListener("click", onClick);
  return element;
}

export function pressed(element: HTMLButtonElement, isPressed: boolean): HTMLButtonElement {
  element.setAttribute("aria-pressed", String(isPressed));
  return element;
}

/** For a screen reader alone. */
export function unseen(text: string): HTMLElement {
  return make("span", "unseen", text);
}

/**
 * Gives the focus to something that is no control, so that Tab goes on from there. It keeps Enter
 * to itself: that was last meant for a button, and as OK it could wipe a finished game.
 */
export function restFocusOn(element: HTMLElement): void {
  const keepEnter = (event: KeyboardEvent): void => {
    if (event.key === "Enter") {
      event.stopPropagation();
    }
  };
  const leave = (): void => {
    element.removeAttribute("tabindex");
    element.removeEventListener("keydown", keepEnter);
  };
  element.tabIndex = -1;
  element.addEventListener("keydown", keepEnter);
  element.addEventListener("blur", leave, { once: true });
  element.focus({ preventScroll: true });
}

/** The focus follows a jump by the keyboard. After one by a pointer, the arrows stay the toy's. */
export function jumpTo(
  element: HTMLElement,
  click: MouseEvent,
  block: ScrollLogicalPosition,
): void {
  element.scrollIntoView({ block });
  if (click.detail === 0) {
    restFocusOn(element);
  }
}

/** As long as `share`, from 0 to 1, of the room for it, with its figure at the end. */
export function bar(share: number, figure: number | string): HTMLElement {
  const element = make("span", "bar", make("i", ""), String(figure));
  element.style.setProperty("--share", String(share));
  return element;
}

/** A piece of a view, which is built again only when what it shows has changed. */
export class Piece {
  readonly element: HTMLElement;
  private shown = "";

  constructor(className: string) {
    this.element = make("div", className);
  }

  /** `facts` must hold all that `build` goes by, but for the language. */
  show(facts: unknown, build: () => Content[]): void {
    const wanted = JSON.stringify([say(["en", "ja"]), facts]);
    if (wanted === this.shown) {
      return;
    }
    this.shown = wanted;
    const focused = this.element.querySelector<HTMLButtonElement>("button:focus-visible");
    this.element.replaceChildren(...present(...build()));
    if (focused) {
      const buttons = [...this.element.querySelectorAll<HTMLButtonElement>("button:enabled")];
      const again = buttons.find(({ name }) => name === focused.name) ?? buttons.at(0);
      if (again) {
        again.focus({ preventScroll: true });
      } else {
        restFocusOn(this.element);
      }
    }
  }
}
