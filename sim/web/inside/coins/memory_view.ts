// Every pile with Kenta's mark, and a switch that lays the truth over them.
import { make } from "../../page/dom";
import { type Phrase, say } from "../../page/language";
import {
  Piece,
  asPicture,
  button,
  heading,
  legend,
  paragraph,
  pressed,
  tell,
  write,
} from "../drawing";
import type { Lesson } from "./diary";
import { tellGain } from "./lesson_view";
import { type Mark, type Pile, type Piles, coinsIn, markOf } from "./nim";
import type { Table } from "./table";
import { TEXTS } from "./texts";
import { type Look, Tile, nameOf, sample } from "./tile";

const MARKS = ["won", "lost", "tried", "untried"] as const;

function drawLegend(showsTruth: boolean): HTMLElement {
  const item = (look: Look, meaning: Phrase): [Element, string] => [sample(look), say(meaning)];
  return legend(
    ...MARKS.map((mark) => item({ mark }, TEXTS[mark])),
    item({ isNew: true }, TEXTS.isNew),
    ...(showsTruth ? [item({ wins: true }, TEXTS.truth)] : []),
  );
}

export class MemoryView {
  showsTruth = false;

  private readonly title = new Piece("");
  private readonly grid = make("div", "piles");
  private readonly key = new Piece("");
  private readonly inWords = new Piece("unseen");
  private readonly remark = make("span", "");
  private readonly truthSwitch: HTMLButtonElement;
  private readonly tiles: Map<Pile, Tile>;
  readonly element: HTMLElement;

  constructor(
    private readonly piles: Piles,
    redraw: () => void,
  ) {
    // The smallest come first, which shows that he learns from the end of the game backwards.
    const bySize = [...piles.all].sort((one, other) => coinsIn(one.rows) - coinsIn(other.rows));
    this.tiles = new Map(bySize.map((pile) => [pile, new Tile(pile.rows)]));
    this.grid.append(...[...this.tiles.values()].map(({ element }) => element));
    this.truthSwitch = button("truth", () => {
      this.showsTruth = !this.showsTruth;
      redraw();
    });
    this.element = make(
      "section",
      "memory",
      this.title.element,
      this.grid,
      this.inWords.element,
      this.key.element,
      make("p", "truth", this.truthSwitch, this.remark),
    );
  }

  draw({ memory, rule, lastCoinLoses }: Table, lesson: Lesson | undefined): void {
    const { all } = this.piles;
    const isNew = (pile: Pile): boolean =>
      lesson !== undefined && markOf(lesson.before, pile) !== markOf(memory, pile);
    const marked = (mark: Mark): Pile[] => all.filter((pile) => markOf(memory, pile) === mark);
    const winning = all.filter(({ wins }) => wins[rule]);

    this.title.show(lastCoinLoses, () => [
      heading(TEXTS.memory),
      paragraph(
        "",
        tell(TEXTS.aboutMemory, all.length),
        say(lastCoinLoses ? TEXTS.lastCoinLoses : TEXTS.lastCoinWins),
      ),
    ]);
    for (const [pile, tile] of this.tiles) {
      const wins = this.showsTruth && pile.wins[rule];
      tile.show({ mark: markOf(memory, pile), isNew: isNew(pile), wins });
    }
    this.inWords.show([memory, rule, this.showsTruth], () => {
      const counts = MARKS.map((mark) => marked(mark).length);
      asPicture(this.grid, tell(TEXTS.memoryPicture, all.length, ...counts));
      const list = (what: Phrase, some: Pile[]): HTMLElement | false =>
        some.length > 0 &&
        paragraph(
          "",
          tell(TEXTS.pilesMarked, say(what), some.map(({ rows }) => nameOf(rows)).join(", ")),
        );
      return [
        ...MARKS.slice(0, -1).map((mark) => list(TEXTS[mark], marked(mark))),
        this.showsTruth && list(TEXTS.truth, winning),
      ];
    });
    this.key.show(this.showsTruth, () => [drawLegend(this.showsTruth)]);
    write(pressed(this.truthSwitch, this.showsTruth), say(TEXTS.truthSwitch));
    const found = winning.filter((pile) => markOf(memory, pile) === "won").length;
    const gain = lesson ? tellGain(all.filter(isNew).length) : "";
    write(this.remark, this.showsTruth ? tell(TEXTS.found, found, winning.length) : gain);
  }
}
