// Why Kenta or PEEr made a move, with a button for each of their moves in this game.
import { make, verbatim } from "../../page/dom";
import { say } from "../../page/language";
import {
  type Content,
  Piece,
  button,
  heading,
  paragraph,
  pressed,
  tell,
  tellAll,
  words,
} from "../drawing";
import type { Context } from "../view";
import { nameOfPlayer } from "./lesson_view";
import { drawMoves, drawMovesLegend, spellMove } from "./moves_view";
import type { Piles } from "./nim";
import { type Picking, Picker, isExplained } from "./picker";
import { Reasons } from "./reasons";
import { type Table, positionAfter } from "./table";
import { TEXTS } from "./texts";
import { Tile, sample } from "./tile";

/** As on the sheet, each side counts its own moves. */
function numberOf(index: number): number {
  return Math.floor(index / 2) + 1;
}

export class WhyView {
  private readonly piece = new Piece("");
  readonly element = make("section", "why", this.piece.element);
  private readonly picker: Picker;
  private readonly reasons: Reasons;

  constructor(
    private readonly context: Context,
    private readonly piles: Piles,
  ) {
    this.picker = new Picker(context.clock, context.notes);
    this.reasons = new Reasons(piles, context.engine, context.data.layout);
  }

  draw(latest: Table, showsTruth: boolean): void {
    const picking = this.picker.look(latest);
    const { table, origins, offered, index } = picking;
    const { rule, players, start, moves } = table;
    const origin = origins.at(index ?? 0);
    const mover = say(TEXTS[players[(index ?? players.findIndex(isExplained)) % 2]]);
    this.piece.show([rule, players, start, moves, offered, index, origin, showsTruth], () => [
      heading(TEXTS.why, mover),
      ...(index === undefined
        ? [paragraph("", tell(TEXTS.noMoveYet, mover))]
        : [
            this.drawChoices(picking, 0),
            this.drawChoices(picking, 1),
            ...this.explain(picking, index, showsTruth),
          ]),
    ]);
  }

  private drawChoices({ table, offered, index: shown }: Picking, side: number): Content {
    const drawChoice = (index: number): HTMLElement => {
      const pick = (): void => {
        this.picker.pick(index);
        this.context.redraw();
      };
      const move = verbatim(make("span", "", ` ${spellMove(table.moves[index])}`));
      return pressed(
        button(`${index}`, pick, make("small", "", `${numberOf(index)}.`), move),
        index === shown,
      );
    };
    const choices = offered.filter((index) => index % 2 === side).map(drawChoice);
    const title = make("span", "", ...words(tell(TEXTS.movesOf, nameOfPlayer(table, side))));
    return choices.length > 0 && make("p", "choices", title, ...choices);
  }

  private explain({ table, origins }: Picking, index: number, showsTruth: boolean): Content[] {
    const chosen = table.moves[index];
    const position = positionAfter(table, index);
    const taking = chosen.coins === 1 ? TEXTS.tookOne : TEXTS.took;
    const took = tell(
      taking,
      nameOfPlayer(table, index % 2),
      numberOf(index),
      chosen.row + 1,
      chosen.coins,
    );
    const { sentences, memory, favourites } = this.reasons.forMove(table, index, origins[index]);
    const rule = showsTruth || !memory ? table.rule : undefined;
    const moves = this.context.engine.moves(position);
    return [
      paragraph("answer", took, ...tellAll(sentences)),
      drawMoves({ position, moves, memory, rule, chosen, favourites }, this.piles),
      drawMovesLegend(
        favourites
          ? [new Tile(position).show({ isPassedOver: true }), say(TEXTS.passedOver)]
          : [sample({ wins: true }), say(TEXTS.truth)],
      ),
    ];
  }
}
