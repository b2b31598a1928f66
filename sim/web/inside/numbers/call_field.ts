// A field in which to type a call, which the toy knows nothing of.
import { make } from "../../page/dom";
import { tell, write } from "../drawing";
import { TEXTS } from "./texts";

export class CallField {
  private readonly name = make("span", "");
  private readonly input = make("input", "code");
  private readonly advice = make("span", "aside");
  readonly element = make("p", "try", make("label", "", this.name, this.input), this.advice);

  constructor(onInput: () => void) {
    Object.assign(this.input, { inputMode: "numeric", autocomplete: "off", spellcheck: false });
    this.advice.setAttribute("role", "status");
    this.input.addEventListener("input", onInput);
    this.input.addEventListener("keydown", (event) => {
      event.stopPropagation(); // these are not the toy's keys
      if (event.isComposing) {
        return;
      }
      if (event.key === "Enter") {
        this.input.select(); // for the next trial to replace
        this.element.scrollIntoView(); // its bars are below it
      } else if (event.key === "Escape") {
        this.input.blur();
      }
    });
  }

  clear(): void {
    this.input.value = "";
  }

  /** Returns the call, if what is typed is one. Full-width digits and spaces are fine. */
  draw(name: string, length: number): string | undefined {
    const typed = this.input.value.normalize("NFKC").replace(/\s/g, "");
    const isCall = /^\d+$/.test(typed) && typed.length === length && new Set(typed).size === length;
    write(this.name, name);
    write(this.advice, isCall || typed === "" ? "" : tell(TEXTS.needsDigits, length));
    this.input.placeholder = "_".repeat(length);
    return isCall ? typed : undefined;
  }
}
