// The view of CoinS: Kenta's memory and skill, his last lesson, the reasons for moves and the table.
import { make } from "../../page/dom";
import { type Phrase, say } from "../../page/language";
import { Piece, button, jumpTo, write } from "../drawing";
import { Veil } from "../veil";
import type { Context, View } from "../view";
import { drawLesson } from "./lesson_view";
import { MemoryView } from "./memory_view";
import { Piles } from "./nim";
import { isExplained } from "./picker";
import { SkillView } from "./skill_view";
import { Stepper } from "./stepper";
import { isWatched } from "./table";
import { drawTable } from "./table_view";
import { TEXTS } from "./texts";
import { WhyView } from "./why_view";

/** Whether some of it is in the second quarter of the window, where one reads. */
function isInSight(section: HTMLElement): boolean {
  const { top, bottom } = section.getBoundingClientRect();
  return top < innerHeight / 2 && bottom > innerHeight / 4;
}

export class CoinsView implements View {
  readonly element: HTMLElement;
  private readonly piles: Piles;
  private readonly stepper: Stepper;
  private readonly veil: Veil;
  private readonly memory: MemoryView;
  private readonly skill: SkillView;
  private readonly why: WhyView;
  private readonly lesson = new Piece("");
  private readonly table = new Piece("");
  private readonly lessonSection = make("section", "lesson", this.lesson.element);
  private readonly tableSection = make("section", "table", this.table.element);
  private readonly shortcuts = new Piece("shortcuts");
  private readonly howToTrain = make("p", "tip");
  private readonly tooFast = make("p", "tip");
  private readonly aboutKenta: HTMLElement;
  private readonly aboutGame: HTMLElement;

  constructor(private readonly context: Context) {
    const stepper = (this.stepper = new Stepper(context));
    this.piles = new Piles(context.data);
    this.veil = new Veil(context);
    this.memory = new MemoryView(this.piles, context.redraw);
    this.skill = new SkillView(context.engine);
    this.why = new WhyView(context, this.piles);
    this.aboutKenta = make(
      "div",
      "",
      this.howToTrain,
      this.memory.element,
      this.skill.element,
      this.lessonSection,
    );
    this.aboutGame = make("div", "", this.tooFast, this.why.element, this.tableSection);
    this.element = make(
      "div",
      "",
      stepper.element,
      this.veil.element,
      this.shortcuts.element,
      this.aboutKenta,
      this.aboutGame,
    );
    // What a move changes lies below the memory, out of sight.
    stepper.move.addEventListener("click", () => {
      const sections = [this.why.element, this.tableSection].filter(({ hidden }) => !hidden);
      if (!sections.some(isInSight)) {
        sections.at(0)?.scrollIntoView();
      }
    });
  }

  draw(): void {
    const {
      clock,
      notes: { diary },
    } = this.context;
    const { table } = diary;
    if (!table) {
      return;
    }
    const progress = diary.progressAt(table);
    const lesson = progress.lastLesson;
    const hasKenta = table.players.includes("kenta");
    const wouldHelp = table.phase === "playing" && !isWatched(table);
    const isAgainstToy = table.players.some((player) => player !== "person");
    const isVeiled = this.veil.draw(
      wouldHelp && (isAgainstToy ? "hint" : "free"),
      say(TEXTS.showHint),
    );
    const isBlur = table.isAtFullPace && !clock.paused && !clock.stepping;
    const drawIf = (isShown: boolean, element: HTMLElement, draw: () => void): void => {
      element.hidden = !isShown;
      if (isShown) {
        draw();
      }
    };

    const [upper, lower] = hasKenta
      ? [this.aboutKenta, this.aboutGame]
      : [this.aboutGame, this.aboutKenta];
    if (upper.nextSibling !== lower) {
      upper.after(lower);
    }
    this.stepper.draw(table);
    drawIf(!hasKenta, this.howToTrain, () => write(this.howToTrain, say(TEXTS.howToTrain)));
    drawIf(isBlur, this.tooFast, () => write(this.tooFast, say(TEXTS.tooFast)));
    drawIf(!isVeiled, this.memory.element, () => this.memory.draw(table, lesson));
    this.skill.draw(progress, table.rule);
    const showsDetail = !isVeiled && !isBlur;
    drawIf(showsDetail && table.players.some(isExplained), this.why.element, () =>
      this.why.draw(table, this.memory.showsTruth),
    );
    drawIf(showsDetail, this.lessonSection, () =>
      this.lesson.show(lesson ?? null, () => drawLesson(lesson, this.piles)),
    );
    drawIf(showsDetail && table.phase !== "choosing", this.tableSection, () =>
      this.table.show(table, () => drawTable(table, this.piles, this.context.engine)),
    );
    drawIf(!isVeiled && hasKenta, this.shortcuts.element, () =>
      this.shortcuts.show(null, () => [
        this.shortcut(TEXTS.toWhy, this.why.element),
        this.shortcut(TEXTS.toLesson, this.lessonSection),
        this.shortcut(TEXTS.toTable, this.tableSection),
      ]),
    );
  }

  /** At full pace there is nothing to read there, until the toy has stopped. */
  private shortcut(name: Phrase, section: HTMLElement): HTMLElement {
    const goThere = (click: MouseEvent): void => {
      if (section.hidden) {
        this.context.clock.pause();
      }
      jumpTo(section, click, "start");
    };
    return button(section.className, goThere, say(name));
  }
}
