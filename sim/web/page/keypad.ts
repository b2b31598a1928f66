// Fingers, the mouse and the keyboard, as presses of the toy's keys.
import { type Key, keyNamed } from "../board/keys";

const SHORTCUTS: Partial<Record<string, Key>> = {
  arrowup: "UP",
  arrowdown: "DOWN",
  enter: "OK",
  backspace: "DEL",
  delete: "DEL",
  h: "HINT",
  "?": "HINT",
  m: "MENU",
  escape: "MENU",
};

/** By their places, so that a number pad alone has every key. */
const NUMBER_PAD: Partial<Record<string, Key>> = {
  NumpadSubtract: "UP",
  NumpadAdd: "DOWN",
  NumpadDecimal: "DEL",
  NumpadMultiply: "HINT",
  NumpadDivide: "MENU",
};

/** What a browser gives for the character while an input method has the key. */
const UNKNOWN_CHARACTERS = ["Process", "Unidentified"];

const FIELDS = "input:not([type=checkbox], [type=radio]), select, textarea";
const SCROLLERS = "[role=tabpanel], #paper";
const CONTROLS = "button, a, summary, input";

function keyCalled(name: string): Key | undefined {
  return SHORTCUTS[name.toLowerCase()] ?? keyNamed(name);
}

/**
 * By the character, in its plain width. Failing that by the place, for an input method, for
 * layouts with their digits under Shift, and for those with no Latin letters.
 */
function keyTyped({ key, code }: KeyboardEvent): Key | undefined {
  const character = key.normalize("NFKC");
  const goesByPlace = UNKNOWN_CHARACTERS.includes(key) || /^[^a-z]$/i.test(character);
  const place = code.replace(/^(?:Digit|Key|Numpad)/, "");
  return NUMBER_PAD[code] ?? keyCalled(character) ?? (goesByPlace ? keyCalled(place) : undefined);
}

function controlAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** A field takes all that is typed into it, and what scrolls takes the arrows. */
function belongsTo(target: EventTarget | null, key: string): boolean {
  const takers = key.startsWith("Arrow") ? `${FIELDS}, ${SCROLLERS}` : FIELDS;
  return target instanceof Element && target.closest(takers) !== null;
}

/** From now on the arrows and Enter are the toy's. */
function dropFocus(): void {
  if (document.activeElement instanceof HTMLElement) {
    document.activeElement.blur();
  }
}

export class Keypad {
  /** What holds a key down: a pointer's number, or the code of a key on the keyboard. */
  private readonly holders = new Map<number | string, Key>();
  private readonly buttons = new Map<Key, HTMLElement>();
  /** Controls clicked since Tab or a toy's key was typed. Enter and arrows are not meant for them. */
  private readonly clicked = new Set<HTMLElement>();

  constructor(private readonly move: (key: Key, closed: boolean) => void) {
    for (const button of document.querySelectorAll<HTMLElement>(".key")) {
      const key = keyNamed(button.dataset.key);
      if (key) {
        this.buttons.set(key, button);
        this.listenToButton(button, key);
      }
    }
    addEventListener("pointerdown", ({ target }) => {
      const control = controlAt(target);
      if (control && !control.dataset.key) {
        this.clicked.add(control);
      }
    });
    addEventListener("pointerup", ({ pointerId }) => this.release(pointerId));
    addEventListener("pointercancel", ({ pointerId }) => this.release(pointerId));
    addEventListener("pointermove", ({ pointerId, buttons }) => {
      if (buttons === 0) {
        this.release(pointerId); // it was let go over something of the browser's own
      }
    });
    addEventListener("keydown", (event) => this.type(event));
    addEventListener("keyup", (event) => {
      if (this.holders.has(event.code)) {
        event.preventDefault(); // or Space would click the button as well
        this.release(event.code);
      }
    });
    addEventListener("blur", () => this.releaseAll());
    // The browser's menu takes the keyboard without a blur.
    addEventListener("contextmenu", (event) => event.defaultPrevented || this.releaseAll());
  }

  releaseAll(): void {
    for (const holder of this.holders.keys()) {
      this.release(holder);
    }
  }

  private listenToButton(button: HTMLElement, key: Key): void {
    let pointed = false;
    button.addEventListener("pointerdown", (event) => {
      if (event.button === 0) {
        pointed = true;
        dropFocus();
        this.press(event.pointerId, key);
      }
    });
    // The focus goes nowhere, so that Enter is still OK after a click.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader clicks without a pointer going down.
    button.addEventListener("click", ({ detail }) => {
      if (!pointed || (detail === 0 && button === document.activeElement)) {
        this.press("click", key);
        this.release("click");
      }
      pointed = false;
    });
  }

  private type(event: KeyboardEvent): void {
    if (event.key === "Tab") {
      this.clicked.clear();
    }
    if (event.key === "Meta") {
      this.releaseAll(); // macOS reports no key that is let go while Command is down
    }
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) {
      return;
    }
    const control = controlAt(event.target);
    const wasClicked = control !== null && this.clicked.has(control);
    if (belongsTo(event.target, event.key) && !(wasClicked && control.matches("button"))) {
      return;
    }
    const worksControl = control && !wasClicked && ["Enter", " "].includes(event.key);
    const key = worksControl ? keyNamed(control.dataset.key) : keyTyped(event);
    if (key && !document.querySelector("dialog[open]")) {
      event.preventDefault();
      if (!worksControl) {
        dropFocus();
        this.clicked.clear();
      }
      if (!event.repeat) {
        this.press(event.code, key);
      }
    }
  }

  private press(holder: number | string, key: Key): void {
    this.release(holder);
    this.holders.set(holder, key);
    this.buttons.get(key)?.classList.add("down");
    this.move(key, true);
  }

  private release(holder: number | string): void {
    const key = this.holders.get(holder);
    this.holders.delete(holder);
    if (key && ![...this.holders.values()].includes(key)) {
      this.buttons.get(key)?.classList.remove("down");
      this.move(key, false);
    }
  }
}
