// The buttons that pause the toy, and let it run on for one move or one game.
import { make } from "../../page/dom";
import { say } from "../../page/language";
import { button, write } from "../drawing";
import type { Context } from "../view";
import { Steps } from "./steps";
import { type Table, waitsForPerson } from "./table";
import { TEXTS } from "./texts";

/** The clock has the tab drawn anew after each press. */
export class Stepper {
  private readonly steps: Steps;
  private readonly pause = button("pause", () => this.steps.pauseOrPlay());
  readonly move = button("move", () => this.steps.step("movesShown"));
  private readonly game = button("game", () => this.steps.step("gamesEnded"));
  private readonly remark = make("p", "aside");
  readonly element = make("div", "stepper", this.pause, this.move, this.game, this.remark);

  constructor(private readonly context: Context) {
    this.steps = new Steps(context.clock, context.notes);
    this.remark.setAttribute("role", "status");
  }

  draw(table: Table): void {
    const { paused } = this.context.clock;
    const { awaited } = this.steps;
    write(this.pause, say(paused ? TEXTS.play : TEXTS.pause));
    write(this.move, say(TEXTS.oneMove));
    write(this.game, say(TEXTS.oneGame));
    write(this.remark, awaited && waitsForPerson(table) ? say(TEXTS.awaitsKeys) : "");
    this.pause.classList.toggle("lit", paused);
    this.move.classList.toggle("lit", awaited === "movesShown");
    this.game.classList.toggle("lit", awaited === "gamesEnded");
  }
}
