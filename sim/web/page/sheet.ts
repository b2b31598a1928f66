// The score sheet: a column for each side, the same rows as a plain list for a screen reader, and
// digits to cross out or ring.
import type { Row, Side } from "../board/frames";
import { byId, make, setLabel, verbatim } from "./dom";
import type { Help } from "./help";
import { itemWithId } from "./items";
import { TEXTS, say } from "./language";
import { Pencil } from "./pencil";
import type { Place } from "./place";

const DIGITS = "0123456789";

/** Why a row is struck out, as it is spoken and as the legend puts it. */
const DEFENDED = { spoken: TEXTS.stale, legend: TEXTS.aboutStale };
const CORRECTED = { spoken: TEXTS.wrong, legend: TEXTS.aboutWrong };

/** A row for each column, or a gap. */
type Line = (Row | undefined)[];

function isNumber(call: string): boolean {
  return /^\d+$/.test(call);
}

/**
 * Read line by line from the left, the rows come in the order of play. Clues are no moves, so
 * their column fills by itself.
 */
function linesOf(rows: readonly Row[], sides: readonly Side[]): Line[] {
  const lines: Line[] = [];
  let [line, column, clues] = [0, -1, 0];
  for (const row of rows) {
    const own = sides.indexOf(row.side);
    if (row.side !== "clue") {
      line += Number(own <= column);
      column = own;
    }
    (lines[row.side === "clue" ? clues++ : line] ??= sides.map(() => undefined))[own] = row;
  }
  return lines;
}

function pencilled(tag: "button" | "span", digit: string, spot: string): HTMLElement {
  const element = make(tag, "pencilled", digit);
  element.dataset.spot = spot;
  return element;
}

function spotAt(target: EventTarget | null): string | undefined {
  return target instanceof Element
    ? target.closest<HTMLElement>(".pencilled")?.dataset.spot
    : undefined;
}

/** The line goes through the first word alone, or it would hide the dashes of `tAr 5--`. */
function struckOut(marks: string): (HTMLElement | string)[] {
  const [first, ...rest] = marks.split(/(?= )/);
  return [make("s", "", first), ...rest];
}

function drawRow(row: Row | undefined): HTMLElement {
  if (!row) {
    return make("div", "gap");
  }
  const { number, side, call, marks, stale } = row;
  const digitAt = (digit: string, place: number): HTMLElement =>
    pencilled("span", digit, `${side} ${number ?? ""} ${call} ${place}`);
  const drawn = make(
    "div",
    stale ? "row stale" : "row",
    make("span", "number", String(number ?? "")),
    ...(isNumber(call) ? Array.from(call, digitAt) : [call]),
    make("span", "marks", ...(stale ? struckOut(marks) : [marks])),
  );
  return verbatim(drawn);
}

export class Sheet {
  readonly pencil = new Pencil(() => this.drawMarks());
  private readonly element = byId("sheet");
  private readonly paper = byId("paper");
  private rows: readonly Row[] = [];
  private whyStruck: typeof DEFENDED | typeof CORRECTED = DEFENDED;

  constructor(private readonly help: Help) {
    byId("pencil").append(...Array.from(DIGITS, (digit) => pencilled("button", digit, digit)));
    this.element.addEventListener("click", ({ target }) => {
      const spot = spotAt(target);
      if (spot) {
        this.pencil.tap(spot);
      }
    });
    // Marking a digit does not give the sheet the focus, and with it the toy's arrows.
    this.paper.addEventListener("mousedown", (event) => {
      if (spotAt(event.target)) {
        event.preventDefault();
      }
    });
    const toggle = byId("show-sheet");
    toggle.addEventListener("click", () => {
      toggle.setAttribute("aria-expanded", String(byId("toy").classList.toggle("sheet-shown")));
    });
    new ResizeObserver(() => this.scrollToEnd()).observe(this.paper);
  }

  /** To be told of each sheet that the toy ends, before it is shown. */
  follow(place: Place, rows: readonly Row[]): void {
    this.whyStruck = itemWithId(place.item)?.name === "rEAd" ? CORRECTED : DEFENDED;
    this.pencil.follow(place, rows);
  }

  show(rows: readonly Row[]): void {
    if (rows !== this.rows && JSON.stringify(rows) !== JSON.stringify(this.rows)) {
      this.rows = rows;
      this.draw();
      this.scrollToEnd();
    }
    this.rows = rows;
  }

  draw(): void {
    const { rows } = this;
    const sides = [...new Set(rows.map(({ side }) => side))];
    const titles = sides.map((side) => make("div", "side", say(this.help.titleOf(side))));
    byId("columns").replaceChildren(
      make("div", "line titles", ...titles),
      ...linesOf(rows, sides).map((line) => make("div", "line", ...line.map(drawRow))),
    );
    byId("rows").replaceChildren(...rows.map((row) => make("li", "", this.inWords(row))));
    byId("no-rows").hidden = rows.length > 0;
    byId("about-stale").textContent = say(this.whyStruck.legend);
    byId("about-stale").hidden = !rows.some(({ stale }) => stale);
    this.drawMarks();
  }

  private inWords({ number, side, call, marks, stale }: Row): string {
    const whose = `${say(this.help.titleOf(side))} ${number ?? ""}`.trim();
    const said = [
      isNumber(call) ? Array.from(call).join(" ") : call,
      marks,
      stale && say(this.whyStruck.spoken),
    ];
    return `${whose}: ${said.filter(Boolean).join(", ")}`;
  }

  private drawMarks(): void {
    for (const digit of this.element.querySelectorAll<HTMLElement>(".pencilled")) {
      const mark = this.pencil.markAt(digit.dataset.spot ?? "");
      if (mark) {
        digit.dataset.mark = mark;
      } else {
        delete digit.dataset.mark;
      }
      if (digit instanceof HTMLButtonElement) {
        digit.disabled = !this.pencil.hasGame;
        setLabel(digit, say(TEXTS[mark ?? "unmarked"], digit.textContent));
      }
    }
  }

  private scrollToEnd(): void {
    this.paper.scrollTop = this.paper.scrollHeight;
  }
}
