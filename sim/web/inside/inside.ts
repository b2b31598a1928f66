// The Inside tab: what the toy knows and how it thinks, for the game that is open.
import type { Row } from "../board/frames";
import { CardsView } from "./cards/cards_view";
import type { Clock } from "./clock";
import { CoinsView } from "./coins/coins_view";
import type { Data } from "./data";
import { Engine } from "./engine";
import { Notes } from "./notes";
import { NumbersView } from "./numbers/numbers_view";
import type { Context, View } from "./view";
import { Welcome } from "./welcome";

/** The toy may change its screen hundreds of times a second. */
const DRAWING_MS = 250;
/** Lets the sheet follow its screen, and the toy run between two turns of the engine. */
const SOON_MS = 30;

export interface Inside {
  /** The firmware has just named a screen. `ram` is the chip's data space, from address 0. */
  noteScreen(ram: Uint8Array): void;
  /** The firmware has just ended a sheet. */
  noteSheet(ram: Uint8Array, rows: readonly Row[]): void;
  /** The toy was switched off, or on with some other memory. */
  startAnew(): void;
  /** Whether the panel can be seen. It starts out of view. */
  setInView(inView: boolean): void;
  /** The language has changed, or the clock's `paused`. */
  redraw(): void;
}

class Tab implements Inside {
  private readonly notes: Notes;
  /** Made when the tab is first drawn. */
  private views:
    { engine: Engine; welcome: View; coins: View; numbers: View; cards: View } | undefined;
  private isChosen = false;
  private isScrolledAway = false;
  /** What is drawn anew between the two halves of a click loses that click. */
  private isPointedAt = false;
  private drawnGame = 0;
  private timer: number | undefined;
  private drawnAtMs = -Infinity;

  constructor(
    private readonly panel: HTMLElement,
    private readonly data: Data,
    private readonly clock: Clock,
  ) {
    this.notes = new Notes(data);
    panel.classList.add("inside");
    new IntersectionObserver((changes) => {
      this.isScrolledAway = !changes[changes.length - 1].isIntersecting;
      this.redraw();
    }).observe(panel);
    document.addEventListener("visibilitychange", () => this.redraw());
    panel.addEventListener("pointerdown", ({ button, target }) => {
      this.isPointedAt = button === 0 && (target as Element).closest("button") !== null;
    });
    for (const end of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
      addEventListener(end, () => {
        if (this.isPointedAt) {
          this.isPointedAt = false;
          this.drawSoon();
        }
      });
    }
  }

  noteScreen(ram: Uint8Array): void {
    this.notes.noteScreen(ram);
    this.drawSoon();
  }

  noteSheet(ram: Uint8Array, rows: readonly Row[]): void {
    this.notes.noteSheet(ram, rows);
    this.drawSoon();
  }

  startAnew(): void {
    this.notes.startAnew();
    this.drawSoon();
  }

  setInView(inView: boolean): void {
    this.isChosen = inView;
    this.isScrolledAway &&= !inView; // it is drawn once, to have its size
    this.redraw();
  }

  redraw(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isInView || this.isPointedAt) {
      return;
    }
    const { engine, welcome, coins, numbers, cards } = (this.views ??= this.makeViews());
    const { diary, puzzle, duel, gameNumber } = this.notes;
    const view = diary.table ? coins : puzzle ? numbers : duel ? cards : welcome;
    if (view.element.parentNode !== this.panel) {
      this.panel.replaceChildren(view.element);
    }
    if (gameNumber !== this.drawnGame) {
      this.drawnGame = gameNumber;
      this.panel.scrollTop = 0;
    }
    engine.beginTurn();
    view.draw();
    this.drawnAtMs = performance.now();
    if (engine.isTired) {
      this.drawIn(SOON_MS);
    }
  }

  private get isInView(): boolean {
    return this.isChosen && !this.isScrolledAway && !document.hidden;
  }

  private drawSoon(): void {
    if (this.timer === undefined && this.isInView) {
      this.drawIn(Math.max(SOON_MS, this.drawnAtMs + DRAWING_MS - performance.now()));
    }
  }

  private drawIn(ms: number): void {
    this.timer = window.setTimeout(() => this.redraw(), ms);
  }

  private makeViews(): NonNullable<Tab["views"]> {
    const { data, clock, notes } = this;
    const engine = new Engine(data);
    const context: Context = { data, clock, notes, engine, redraw: () => this.redraw() };
    return {
      engine,
      welcome: new Welcome(context),
      coins: new CoinsView(context),
      numbers: new NumbersView(context),
      cards: new CardsView(context),
    };
  }
}

/** `json` is build/web/inside.json. */
export function mountInside(panel: HTMLElement, json: string, clock: Clock): Inside {
  return new Tab(panel, JSON.parse(json) as Data, clock);
}
