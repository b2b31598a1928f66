// The position that the coins show: each move from it, and Kazuko's sum.
import { make } from "../../page/dom";
import { say } from "../../page/language";
import { type Content, heading, paragraph, tell } from "../drawing";
import type { Engine } from "../engine";
import { nameOfPlayer } from "./lesson_view";
import { drawMoves, drawMovesLegend } from "./moves_view";
import { type Piles, type Position } from "./nim";
import { adviceFor } from "./reasons";
import { type Table, positionAfter } from "./table";
import { TEXTS } from "./texts";
import { sample } from "./tile";

const COLUMNS = [4, 2, 1];

function drawSum(position: Position): HTMLElement {
  const heads = [say(TEXTS.row), say(TEXTS.coins), ...COLUMNS.map(String)];
  const rows = position.map((coins, row) =>
    make(
      "tr",
      "",
      make("th", "", `${row + 1}`),
      make("td", "", `${coins}`),
      ...COLUMNS.map((bit) => (coins & bit ? make("td", "one", "1") : make("td", "nought", "0"))),
    ),
  );
  const totals = COLUMNS.map((bit) => {
    const count = position.filter((coins) => coins & bit).length;
    const parity = count % 2 ? "odd" : "even";
    return make("td", parity, `${count} `, make("small", "", say(TEXTS[parity])));
  });
  const label = make("th", "", say(TEXTS.count));
  label.colSpan = 2;
  return make(
    "table",
    "sum",
    make("thead", "", make("tr", "", ...heads.map((head) => make("th", "", head)))),
    make("tbody", "", ...rows),
    make("tfoot", "", make("tr", "", label, ...totals)),
  );
}

export function drawTable(table: Table, piles: Piles, engine: Engine): Content[] {
  const { memory, rule, movesOnCoins } = table;
  const position = positionAfter(table, movesOnCoins);
  const moves = engine.moves(position);
  if (moves.length === 0) {
    return [heading(TEXTS.table), paragraph("", say(TEXTS.gameOver))];
  }
  const mover = nameOfPlayer(table, movesOnCoins % 2);
  const chosen = table.moves.slice(0, table.movesShown).at(movesOnCoins);
  const advice = adviceFor(position, table, piles);
  return [
    heading(TEXTS.table),
    paragraph("", tell(TEXTS.aboutMoves, mover)),
    drawMoves({ position, moves, memory, rule, chosen }, piles),
    drawMovesLegend([sample({ wins: true }), say(TEXTS.truth)]),
    make("h3", "", say(TEXTS.sum)),
    paragraph("", say(TEXTS.aboutSum)),
    drawSum(position),
    paragraph("answer", ...advice.map((sentence) => tell(sentence, mover))),
  ];
}
