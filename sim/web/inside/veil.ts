// The Show button, which keeps what would help a person out of sight until they ask for it.
import { make } from "../page/dom";
import { type Phrase, say } from "../page/language";
import { button, write } from "./drawing";
import { Peek, type Price } from "./peek";
import type { Context } from "./view";

const HIDE: Phrase = ["Hide it again", "もう一度かくす"];

const TERMS: Record<Price, Phrase> = {
  hint: [
    "This presses HINT on the toy, so the game will not count as won. It all shows by itself when the game is over.",
    "おもちゃの HINT を押すので、勝ち数には入らなくなります。ゲームが終われば、押さなくても見られます。",
  ],
  free: [
    "Looking changes nothing in StAtS. It all shows by itself when the game is over.",
    "見ても StAtS の成績は変わりません。ゲームが終われば、押さなくても見られます。",
  ],
};

export class Veil {
  private readonly button = button("veil", () => this.toggle());
  private readonly terms = make("p", "aside");
  readonly element = make("div", "veil", this.button, this.terms);
  private readonly peek: Peek;
  private price: Price | false = false;

  constructor(private readonly context: Context) {
    this.peek = new Peek(context.clock, context.notes);
  }

  /** Returns whether to hide. There is no price if nothing would help. `offer` names the button. */
  draw(price: Price | false, offer: string): boolean {
    const { isWanted } = this.peek;
    this.price = price;
    this.element.hidden = !price;
    this.button.setAttribute("aria-expanded", String(isWanted));
    write(this.button, isWanted ? say(HIDE) : offer);
    write(this.terms, price && !isWanted ? say(TERMS[price]) : "");
    return price !== false && !this.peek.isGranted(price);
  }

  private toggle(): void {
    if (this.peek.isWanted) {
      this.peek.withdraw();
    } else if (this.price) {
      this.peek.ask(this.price);
    }
    this.context.redraw();
  }
}
