// What the Inside tab shows in the menu, and until a game has something to look at.
import { make, verbatim } from "../page/dom";
import { type Phrase, say } from "../page/language";
import type { Game } from "./data";
import { Piece, heading, paragraph, words } from "./drawing";
import type { Context, View } from "./view";

const TITLE: Phrase = ["Look inside the toy", "おもちゃの頭の中をのぞこう"];
const INVITATION: Phrase = [
  "Open one of these games, and this tab shows the thinking behind it as you play.",
  "つぎのゲームを始めると、どう考えているのかがここに見えます。",
];
const NO_GAMES: Phrase = [
  "None of this toy's games has a view here.",
  "このおもちゃには、中をのぞけるゲームが入っていません。",
];

const VIEWS: [Game, string, Phrase][] = [
  [
    "coins_game",
    "CoinS",
    [
      "Watch Kenta, the player called LEArn, learn from every game.",
      "ケンタ（LEArn）が学んで、記憶がふえていくようす。",
    ],
  ],
  [
    "hit_game",
    "HIt",
    ["See how many secrets each call rules out.", "コールのたびに、答えの候補がへっていくようす。"],
  ],
  [
    "duel_game",
    "dUEL",
    ["See which side is closer to the secret.", "どちらが答えに近づいているか。"],
  ],
  [
    "read_game",
    "rEAd",
    ["Walk through the toy's plan for finding any number.", "どんな数でも当てる、おもちゃの作戦。"],
  ],
  [
    "safe_game",
    "SAFE",
    ["See the clues close in on one answer.", "手がかりで、答えがひとつにしぼられるようす。"],
  ],
  [
    "cards_game",
    "CArdS",
    [
      "See calls and cards rule secrets out, and a defence bring them back.",
      "コールやカードで候補がへり、防御でもどってくるようす。",
    ],
  ],
];

export class Welcome implements View {
  private readonly piece = new Piece("welcome");
  readonly element = this.piece.element;

  constructor(private readonly context: Context) {}

  draw(): void {
    const views = VIEWS.filter(([game]) => game in this.context.data.layout);
    this.piece.show(null, () => [
      heading(TITLE),
      paragraph("", say(views.length > 0 ? INVITATION : NO_GAMES)),
      make(
        "dl",
        "",
        ...views.flatMap(([, name, about]) => [
          verbatim(make("dt", "", name)),
          make("dd", "", ...words(say(about))),
        ]),
      ),
    ]);
  }
}
