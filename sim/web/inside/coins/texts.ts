// The words of the view of CoinS, in English and Japanese.
import type { Phrase } from "../../page/language";

export const TEXTS = {
  pause: ["Pause", "一時停止"],
  play: ["Play on", "再開"],
  oneMove: ["One move", "1手だけ"],
  oneGame: ["One game", "1ゲームだけ"],
  awaitsKeys: [
    "The toy is waiting for its keys. Play on them, and it will pause after this step.",
    "おもちゃはキーを待っています。キーで進めると、そこで一時停止します。",
  ],
  showHint: [
    "Show the thinking and the winning moves (a\u00a0hint)",
    "考え方と勝ち手を見る（ヒント）",
  ],
  toWhy: ["Why that move?", "なぜその手？"],
  toTable: ["What wins?", "勝ち手は？"],
  toLesson: ["What did he learn?", "何を学んだ？"],
  howToTrain: [
    "To watch Kenta learn, choose LEArn as P1 and LOGIC as P2. UP makes them faster.",
    "ケンタが学ぶようすを見るには、P1 に LEArn、P2 に LOGIC を選びます。UP で速くなります。",
  ],
  tooFast: [
    "They are playing too fast to follow. Pause, or step, to look at a move.",
    "速すぎて目で追えません。一時停止するか1手ずつ進めると、くわしく見られます。",
  ],

  person: ["the person", "人"],
  kazuo: ["Kazuo", "カズオ"],
  kazuko: ["Kazuko", "カズコ"],
  kenta: ["Kenta", "ケンタ"],
  peer: ["PEEr", "PEEr"],
  player: ["P$1 ($2)", "P$1（$2）"],

  memory: ["Kenta's memory", "ケンタの記憶"],
  aboutMemory: [
    "The coins can make $1 different piles. Kenta (LEArn) remembers which ones won (○) and which lost (×), when they were left to the other player.",
    "コインの形は全部で$1通り。ケンタ（LEArn）は、相手にわたして勝った形（○）と負けた形（×）を覚えていきます。",
  ],
  lastCoinLoses: ["The last coin loses.", "最後の1枚は負け。"],
  lastCoinWins: ["The last coin wins.", "最後の1枚は勝ち。"],
  won: ["won", "勝った"],
  lost: ["lost", "負けた"],
  tried: ["won by luck", "まぐれ勝ち"],
  untried: ["no mark", "印なし"],
  isNew: ["new in his last game", "前のゲームで付いた印"],
  truth: ["really wins", "本当に勝てる形"],
  truthSwitch: ["Add the truth", "正解を重ねる"],
  found: [
    "He has found $1 of the $2 piles that really win.",
    "本当に勝てる形$2このうち、$1こを見つけました。",
  ],
  memoryPicture: [
    "Kenta's memory of $1 piles: $2 won, $3 lost, $4 won by luck and $5 with no mark.",
    "ケンタの記憶、$1通り：勝った $2、負けた $3、まぐれ勝ち $4、印なし $5。",
  ],
  pilesMarked: ["Piles, by the coins in their rows, “$1”: $2.", "「$1」の形（各段の枚数）：$2。"],

  skill: ["Kenta's skill", "ケンタの強さ"],
  skillNow: ["$1 of 100", "100点中$1点"],
  gamesSeen: ["Games learned from: $1", "学んだゲーム：$1回"],
  aboutSkill: [
    "Of every 100 piles from which he could win, this is how many he is sure to get right.",
    "勝てる場面が100こあったら、そのうちいくつで、かならず正しい手を選べるかを表します。",
  ],
  games: ["games", "ゲーム数"],
  curvePicture: [
    "A graph of Kenta's skill: from $1 at game $2, to $3 at game $4.",
    "ケンタの強さのグラフ：$2ゲーム目の$1点から、$4ゲーム目の$3点まで。",
  ],

  lesson: ["What did his last game teach him?", "前のゲームで何を学んだ？"],
  noLesson: [
    "When Kenta finishes a game, his lesson appears here.",
    "ケンタのゲームが終わると、学んだことがここに出ます。",
  ],
  aboutLesson: [
    "$1 won. Kenta gives a ○ to the pile after each of the winner's moves, and a × after each of the loser's. The order of its rows does not matter.",
    "$1の勝ち。ケンタは1手ずつふり返り、勝った側がわたした形に○、負けた側がわたした形に×を付けます。段の順番は関係ありません。",
  ],
  noNewMarks: [
    "His last game taught him nothing new.",
    "前のゲームでは、新しい印は付きませんでした。",
  ],
  oneNewMark: ["His last game gave him one new mark.", "前のゲームで、新しい印が1こ付きました。"],
  newMarks: ["His last game gave him $1 new marks.", "前のゲームで、新しい印が$1こ付きました。"],
  newlyWon: ["He will try to leave the $1 marked ○ again.", "○の$1こは、これからねらいます。"],
  newlyLost: ["He will keep away from the $1 marked ×.", "×の$1こは、これからさけます。"],
  newlyTried: ["He will not count on the one marked △.", "△の$1こは、あてにしません。"],
  aboutVeto: [
    "“Refused” means that Kazuko (LOGIC), who checks his marks, said no: a bad move won by luck, or a good move lost by a later slip.",
    "「取り消し」は、先生役のカズコ（LOGIC）が止めた印です。まぐれで勝った悪い手や、あとのミスで負けたよい手には、印を付けません。",
  ],
  aboutTried: [
    "A first move that won by luck gets △, so that he tries another next time.",
    "まぐれで勝った最初の手には△を付け、つぎは別の手をためします。",
  ],
  winnerLeft: ["After the winner's moves", "勝った側がわたした形"],
  loserLeft: ["After the loser's moves", "負けた側がわたした形"],
  new: ["new!", "新発見"],
  known: ["knew it", "知ってた"],
  vetoed: ["refused", "取り消し"],
  findingPicture: ["Pile $1: $2, $3", "形 $1：$2、$3"],

  why: ["Why did $1 make that move?", "$1はなぜその手を選んだ？"],
  noMoveYet: [
    "$1 has not moved yet in this game.",
    "このゲームでは、$1はまだコインを取っていません。",
  ],
  movesOf: ["Moves of $1:", "$1の手："],
  tookOne: ["On move $2, $1 took 1 coin from row $3.", "$1は$2手目に、$3段目から1枚取りました。"],
  took: ["On move $2, $1 took $4 coins from row $3.", "$1は$2手目に、$3段目から$4枚取りました。"],
  review: [
    "The review (HINT) chose this move, and a person played it.",
    "これは、ふり返り（HINT）が選び、人が指した手です。",
  ],
  unseen: [
    "This page did not see the move being made, so it cannot tell why.",
    "この手はページが見ていないときのものなので、理由はわかりません。",
  ],
  curious: [
    "With all the coins there, he likes to try a move that he has no mark for.",
    "コインが全部あるときは、まだ印のない手をためしたがります。",
  ],
  remembersWin: [
    "He remembered that leaving this pile had won before (○).",
    "この形をわたして勝った（○）ことを覚えていたからです。",
  ],
  notLost: [
    "No move left a pile marked ○, so he kept away from those that had lost (×).",
    "○の付いた手がなかったので、負けた手（×）をさけました。",
  ],
  noIdea: [
    "No move left a pile marked ○ or ×, so he had to guess.",
    "どの手にも○や×がなかったので、当てずっぽうです。",
  ],
  allLost: [
    "Every move left a pile that had lost (×), so he had no good choice.",
    "どの手も負けた形（×）になるので、よい手がありませんでした。",
  ],
  onlyOne: ["It was the only such move.", "当てはまるのは、この手だけでした。"],
  byLot: ["He picked by chance among $1 such moves.", "当てはまる$1手から、くじ引きで決めました。"],
  seesNothing: [
    "At level 1, PEEr does not look ahead at all.",
    "レベル1の PEEr は、先をまったく読みません。",
  ],
  seesFrom: [
    "At level $1, PEEr sees to the end once $2 coins or fewer are left, and there were $3.",
    "レベル$1の PEEr は、コインが$2枚以下になると最後まで読めます。このときは$3枚でした。",
  ],
  guesses: [
    "So it picked by chance among all $1 moves.",
    "そこで、全部で$1手の中から、くじ引きで決めました。",
  ],
  seesWin: ["So it made a move that really wins (◆).", "そこで、本当に勝てる手（◆）を選びました。"],
  seesLoss: [
    "It saw that no move wins, so it left the other side as much room for a slip as it could.",
    "勝てる手がないとわかったので、相手がいちばんまちがえやすい手を選びました。",
  ],
  chosen: ["the move made", "選んだ手"],
  passedOver: ["passed over", "候補にしなかった手"],
  taken: ["coins taken", "取るコイン"],
  movePicture: ["Take $2 from row $1: $3", "$1段目から$2枚：$3"],

  table: ["On the table", "いまの場面"],
  aboutMoves: [
    "Each move that $1 can make, with Kenta's mark for the pile that it leaves.",
    "$1が選べる手と、その手でわたす形についてのケンタの印です。",
  ],
  gameOver: ["The game is over.", "ゲームは終わりました。"],
  sum: ["Kazuko's sum", "カズコの計算"],
  aboutSum: [
    "Kazuko (LOGIC) needs no memory. She splits each row into 4, 2 and 1, which is binary, and counts the ones in each column.",
    "カズコ（LOGIC）は記憶にたよりません。各段の枚数を4・2・1に分け（2進数）、たての列ごとに数えます。",
  ],
  row: ["Row", "段"],
  coins: ["Coins", "枚数"],
  count: ["Count", "合計"],
  odd: ["odd", "奇数"],
  even: ["even", "偶数"],
  oddColumn: [
    "A column is odd, so $1 can win: make every column even, with a move marked ◆.",
    "奇数の列があるので、$1は勝てます。◆の手で、全部の列を偶数にします。",
  ],
  evenColumns: [
    "Every column is even, and any move spoils that. $1 loses, unless the other side slips.",
    "全部の列が偶数で、どう取ってもくずれます。相手がまちがえなければ、$1の負けです。",
  ],
  endGame: [
    "The last coin loses, so now the aim changes: leave only single coins, an odd number of them.",
    "最後の1枚は負けなので、終わりぎわは作戦が変わります。1枚だけの段を奇数こ残します。",
  ],
  endGameWon: ["$1 can do so, with a move marked ◆.", "$1は◆の手でそれができます。"],
  endGameLost: ["$1 cannot, and will lose.", "$1にはそれができず、負けになります。"],
} as const satisfies Record<string, Phrase>;
