// The view of CArdS: each side's search for the other's secret.
import { make } from "../../page/dom";
import { say } from "../../page/language";
import { Piece, heading, paragraph } from "../drawing";
import { TEXTS as NUMBER_TEXTS } from "../numbers/texts";
import { Veil } from "../veil";
import type { Context, View } from "../view";
import { HuntView } from "./hunt_view";
import { TEXTS } from "./texts";

export class CardsView implements View {
  readonly element: HTMLElement;
  private readonly title = new Piece("");
  private readonly veil: Veil;
  private readonly hunts: readonly HuntView[];

  constructor(private readonly context: Context) {
    this.veil = new Veil(context);
    this.hunts = [new HuntView(context), new HuntView(context)];
    const sections = this.hunts.map(({ element }) => element);
    this.element = make("div", "", this.title.element, this.veil.element, ...sections);
  }

  draw(): void {
    const { duel } = this.context.notes;
    if (!duel) {
      return;
    }
    const { hunts, isOver } = duel;
    const hasBegun = duel.rows > 0;
    this.title.show([hasBegun, isOver], () =>
      isOver
        ? []
        : [
            heading(NUMBER_TEXTS.secrets),
            paragraph("", !hasBegun && say(TEXTS.noRows), say(TEXTS.onlyCounts)),
          ],
    );
    const isVeiled = this.veil.draw(hasBegun && !isOver && "free", say(TEXTS.showCounts));
    this.hunts.forEach((view, side) => {
      view.element.hidden = isVeiled || !hasBegun;
      if (!view.element.hidden) {
        view.draw(hunts[side], isOver);
      }
    });
  }
}
