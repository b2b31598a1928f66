// The moves from a position, with Kenta's mark for what each leaves.
import { make, verbatim } from "../../page/dom";
import { say } from "../../page/language";
import { asPicture, legend, tell } from "../drawing";
import { type Move, type Piles, type Position, after, isSameMove, markOf } from "./nim";
import { TEXTS } from "./texts";
import { Tile, sample } from "./tile";

export interface Choice {
  readonly position: Position;
  readonly moves: readonly Move[];
  /** With Kenta's, the moves have his marks. */
  readonly memory?: Uint8Array;
  /** With one, the moves that win under that rule are marked. */
  readonly rule?: number;
  readonly chosen?: Move;
  /** With these, the other moves are faint. */
  readonly favourites?: readonly Move[];
}

/** As the toy's display writes it. */
export function spellMove({ row, coins }: Move): string {
  return `r${row + 1} −${coins}`;
}

export function drawMoves(choice: Choice, piles: Piles): HTMLElement {
  const { position, moves, memory, rule, chosen, favourites } = choice;
  const drawMove = (move: Move): HTMLElement => {
    const pile = piles.of(after(position, move));
    const look = {
      mark: memory && markOf(memory, pile),
      wins: rule !== undefined && pile.wins[rule],
      isChosen: isSameMove(move, chosen),
      isPassedOver: favourites?.every((each) => !isSameMove(each, move)),
    };
    const facts = [
      look.mark && TEXTS[look.mark],
      look.wins && TEXTS.truth,
      look.isChosen && TEXTS.chosen,
      look.isPassedOver && TEXTS.passedOver,
    ];
    const inWords = facts.flatMap((fact) => (fact ? say(fact) : [])).join(", ");
    const picture = make(
      "span",
      "captioned",
      new Tile(position, move).show(look),
      verbatim(make("span", "", spellMove(move))),
    );
    return asPicture(picture, tell(TEXTS.movePicture, move.row + 1, move.coins, inWords));
  };
  return make("div", "tiles", ...moves.map(drawMove));
}

export function drawMovesLegend(...others: [sample: Element, meaning: string][]): HTMLElement {
  const taken = new Tile([1], { row: 0, coins: 1 }).show({});
  taken.querySelector("svg")?.setAttribute("viewBox", "0.7 0.7 9 9");
  return legend(
    [taken, say(TEXTS.taken)],
    [sample({ isChosen: true }), say(TEXTS.chosen)],
    ...others,
  );
}
