// The view of HIt, dUEL, rEAd and SAFE: each side's search, and rEAd's tree.
import { make } from "../../page/dom";
import { say } from "../../page/language";
import { Piece, heading, paragraph } from "../drawing";
import type { Context, View } from "../view";
import { SearchView } from "./search_view";
import { TEXTS } from "./texts";
import { TreeView } from "./tree_view";

export class NumbersView implements View {
  readonly element = make("div", "");
  private readonly searches: HTMLElement;
  private readonly notYet = new Piece("");
  private readonly first: SearchView;
  private readonly second: SearchView;
  private readonly secondSide: HTMLElement;
  private readonly tree: TreeView;

  constructor(private readonly context: Context) {
    this.first = new SearchView(context);
    this.second = new SearchView(context);
    this.tree = new TreeView(context);
    this.secondSide = make("div", "", this.second.secretsSection, this.second.splitSection);
    const { secretsSection, splitSection } = this.first;
    this.searches = make(
      "div",
      "",
      secretsSection,
      this.tree.element,
      splitSection,
      this.secondSide,
    );
  }

  draw(): void {
    const { puzzle } = this.context.notes;
    if (!puzzle) {
      return;
    }
    const { game, searches, isOver } = puzzle;
    const isKeptSecret = searches[0].side === "P1" && !isOver;
    const shown = isKeptSecret ? this.notYet.element : this.searches;
    if (!shown.parentNode) {
      this.element.replaceChildren(shown);
    }
    if (isKeptSecret) {
      this.notYet.show(null, () => [heading(TEXTS.secrets), paragraph("", say(TEXTS.notYet))]);
      return;
    }
    // Until its first row, the sheet does not tell who plays a duel.
    const hasTwoSides = searches.length > 1 && searches.some(({ clues }) => clues.calls.length > 0);
    this.first.draw(puzzle, searches[0], hasTwoSides);
    this.secondSide.hidden = !hasTwoSides;
    if (hasTwoSides) {
      this.second.draw(puzzle, searches[1], true);
    }
    this.tree.element.hidden = game !== "read_game";
    if (game === "read_game") {
      this.tree.draw(searches[0].clues);
    }
  }
}
