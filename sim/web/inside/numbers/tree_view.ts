// rEAd's tree from where the game stands, or from its start once it is over. One can walk down it.
import { make, verbatim } from "../../page/dom";
import { say } from "../../page/language";
import { Piece, bar, button, heading, paragraph, pressed, tell, unseen, words } from "../drawing";
import type { Context } from "../view";
import { type Clues, type MarkedCall, spell } from "./clues";
import { TEXTS } from "./texts";
import { type Branch, type Tree, follow } from "./tree";

function meanCalls({ allCalls, secrets }: Tree): string {
  return (allCalls / secrets).toFixed(2);
}

export class TreeView {
  private readonly piece = new Piece("");
  readonly element = make("section", "tree", this.piece.element);
  /** The way that the user has walked. It lasts until the sheet changes. */
  private walk: readonly MarkedCall[] = [];
  private sheet = "";

  constructor(private readonly context: Context) {}

  draw(clues: Clues): void {
    const { length, calls } = clues;
    if (JSON.stringify(clues) !== this.sheet) {
      this.sheet = JSON.stringify(clues);
      this.walk = [];
    }
    const whole = this.context.engine.tree(length);
    const here = follow(whole, calls);
    const node = follow(here ?? whole, this.walk) ?? whole;
    const steps = this.walk.map((made) => `${made.call} ${spell(made, "read_game")}`);
    const goBack = (name: string, depth: number): HTMLElement =>
      pressed(
        button(`back ${depth}`, () => this.walkTo(this.walk.slice(0, depth)), ...words(name)),
        depth === steps.length,
      );
    const titles = [TEXTS.marks, TEXTS.secretsColumn, TEXTS.nextCall, TEXTS.toCome];
    this.piece.show([clues, steps], () => [
      heading(TEXTS.tree),
      paragraph("", say(TEXTS.aboutTree)),
      make(
        "p",
        "choices",
        say(TEXTS.whereFrom),
        ...[say(here ? TEXTS.now : TEXTS.start), ...steps].map(goBack),
      ),
      paragraph(
        "answer",
        tell(
          node.secrets > 1 ? TEXTS.node : TEXTS.lastNode,
          node.call,
          node.secrets,
          meanCalls(node),
          node.mostCalls,
        ),
      ),
      make("div", "branch column-names", ...titles.map((title) => make("span", "", say(title)))),
      ...node.branches.map((branch) => this.drawBranch(node, branch)),
    ]);
  }

  private drawBranch({ call, branches }: Tree, { hits, blows, next }: Branch): HTMLElement {
    const marks = spell({ hits, blows }, "read_game");
    const secrets = next?.secrets ?? 1;
    const most = Math.max(...branches.map((branch) => branch.next?.secrets ?? 1));
    const cells = [
      verbatim(make("span", "code", marks)),
      unseen(` ${say(TEXTS.secretsColumn)} `),
      bar(secrets / most, secrets),
    ];
    if (!next) {
      return make("div", "branch", ...cells, make("b", "", say(TEXTS.found)));
    }
    const branch = button(
      marks,
      () => this.walkTo([...this.walk, { call, hits, blows }]),
      ...cells,
      unseen(` ${say(TEXTS.nextCall)} `),
      verbatim(make("b", "code", next.call)),
      unseen(` ${say(TEXTS.toCome)} `),
      make("span", "", meanCalls(next)),
    );
    branch.className = "branch";
    return branch;
  }

  private walkTo(walk: readonly MarkedCall[]): void {
    this.walk = walk;
    this.context.redraw();
  }
}
