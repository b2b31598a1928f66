// The words of the views of the number games, in English and Japanese.
import type { Phrase } from "../../page/language";

export const TEXTS = {
  showHint: ["Show the secrets that are left (a\u00a0hint)", "残っている候補を見る（ヒント）"],
  notYet: [
    "Between two people the toy gives no HINT. So the secrets that are left show only when the duel is over.",
    "二人対戦には HINT がありません。残っている候補は、対戦が終わると見られます。",
  ],
  showToysHint: [
    "Show how close the toy is (a\u00a0hint)",
    "おもちゃに残っている候補を見る（ヒント）",
  ],

  secrets: ["The secrets that are left", "残っている候補"],
  you: ["Your search for the toy's secret", "あなたがさがす、おもちゃの数"],
  toy: ["The toy's search for your secret", "おもちゃがさがす、あなたの数"],
  P1: ["P1's search for P2's secret", "P1 がさがす、P2 の数"],
  P2: ["P2's search for P1's secret", "P2 がさがす、P1 の数"],
  call: ["call $1", "$1回目のコール"],
  clue: ["clue $1", "手がかり$1"],
  ofAll: ["of $1", "通り（全$1通り）"],
  ofAllAfter: ["of $1, after $2", "通り（全$1通り、$2のあと）"],
  aboutField: [
    "Each dot is a number that could be the secret. One that would have given other marks is ruled out.",
    "点のひとつひとつが、答えかもしれない数です。結果と合わない数は消えていきます。",
  ],
  noneFits: [
    "No number fits all these marks, so one of them was wrong.",
    "すべての結果に合う数はありません。どこかの結果がまちがっています。",
  ],
  fits: ["still fits", "まだ残っている"],
  justOut: ["ruled out by $1", "$1で消えた"],
  broughtBack: ["brought back by $1", "$1でもどった"],
  longOut: ["ruled out before", "その前に消えた"],
  fieldPicture: [
    "A dot for each of $1 secrets, in blocks by the first digit. Those that still fit: $2.",
    "$1通りの候補を、先頭の数字ごとに点で表した図。残りは$2通り。",
  ],
  list: ["These still fit:", "残っている数："],

  split: ["How a call splits them", "コールで候補はどう分かれる？"],
  judged: ["Was the call good or weak?", "そのコールはよかった？"],
  toWeakCall: ["Why was $1 weak?", "$1はなぜ弱かった？"],
  aboutRows: [
    "Each row shows the secrets before and after. Pick one to look at it.",
    "それぞれの行に、候補がいくつからいくつにへったかが出ています。行を選ぶと、くわしく見られます。",
  ],
  good: ["good", "よい"],
  weak: ["weak", "弱い"],
  aboutSplit: [
    "$1 sorts the secrets into groups, by the marks that each would give. Only one group stays, so many short bars are better than a few long ones.",
    "$1 をコールすると、候補は結果ごとのグループに分かれ、そのひとつだけが残ります。短い棒がたくさんあるほど、よいコールです。",
  ],
  marks: ["Marks", "結果"],
  hintsCall: ["HINT's $1", "HINT の $1"],
  happened: ["this one", "これ"],
  meanLeft: ["leaves $1 on average", "残りは平均$1こ"],
  tryNext: ["Try a call of your own", "つぎのコールをためす"],
  tryInstead: ["Try your own in place of $1", "$1のかわりをためす"],
  needsDigits: ["Type $1 different digits.", "ちがう数字を$1こ入力してください。"],

  first: [
    "$1 is good: nothing is known yet, so the review passes any first call.",
    "$1 はよいコールです。まだ何もわからないので、最初はどのコールでも合格です。",
  ],
  winner: ["$1 was the secret!", "$1 で正解！"],
  strong: [
    "$1 is good. On average it leaves $2 secrets, and HINT's call, $3, leaves $4.",
    "$1 はよいコールです。残る候補は平均$2こで、HINT の $3 なら$4こです。",
  ],
  asHint: [
    "$1 is good: HINT would make the same call.",
    "$1 はよいコールです。HINT も同じ数を選びます。",
  ],
  isWeak: [
    "$1 is weak, because it rules out too few secrets. On average it leaves $2, but $3 would leave only $4.",
    "$1 は、候補があまりへらない弱いコールです。残る候補は平均$2こですが、$3 なら$4こですみます。",
  ],
  onlyOneLeft: [
    "$1 is weak: only one secret still fits, so $3 would win at once.",
    "$1 は弱いコールです。候補はひとつだけなので、$3 ならすぐ正解です。",
  ],
  tellsNothing: [
    "Every secret gives it the same marks, so it can tell you nothing new.",
    "どの候補でも同じ結果になるので、新しいことが何もわかりません。",
  ],
  longestBars: [
    "Its longest bar has $1 secrets, and HINT's has $2.",
    "いちばん長い棒が$1こもあります（HINT は$2こ）。",
  ],
  wasted: [
    "It has digits that are in none of the secrets left: $1.",
    "残っているどの候補にもない数字（$1）を使っています。",
  ],
  startsWithZero: [
    "It starts with 0, and the toy's number never does, so it cannot be the secret.",
    "おもちゃの数は 0 では始まらないので、正解になることもありません。",
  ],
  cannotWin: [
    "It does not fit the earlier marks, so it cannot be the secret.",
    "それまでの結果と合わない数なので、正解になることもありません。",
  ],
  lucky: ["This time it was lucky, and left just $1.", "今回は運がよく、$1こまでへりました。"],
  unlucky: ["This time it was unlucky, and left $1.", "今回は運が悪く、$1こ残りました。"],

  asPlanned: [
    "$1 is the toy's own call. No call here needs fewer calls on average to find the secret.",
    "$1 は、おもちゃが選ぶコールです。当てるまでの平均の回数が、これより少ないコールはありません。",
  ],
  besidePlan: [
    "On average $1 leaves $2 secrets, and the toy's call, $3, leaves $4. The toy looks further ahead than that, and plans for the fewest calls in all.",
    "残る候補は、$1 なら平均$2こ、おもちゃの $3 なら$4こです。おもちゃはもっと先まで読んで、全体の回数がいちばん少なくなるように選びます。",
  ],

  fairHeeds: ["FAIr heeds all its clues.", "FAIr は、すべての手がかりを使います。"],
  heedsOne: [
    "At level $1, PEEr heeds only its last clue.",
    "レベル$1の PEEr は、最後の手がかりしか使いません。",
  ],
  heedsSome: [
    "At level $1, PEEr heeds only its last $2 clues.",
    "レベル$1の PEEr は、最後の$2つの手がかりしか使いません。",
  ],
  heedsAll: [
    "At level $1, PEEr heeds all its clues.",
    "レベル$1の PEEr は、すべての手がかりを使います。",
  ],
  drewFirst: [
    "It had none yet, so it picked $1 by chance among all $2 numbers.",
    "まだ手がかりがないので、全$2通りから、くじ引きで $1 を選びました。",
  ],
  drew: [
    "It picked $1 by chance among the $2 new numbers that fitted what it heeded.",
    "それに合い、まだコールしていない$2通りから、くじ引きで $1 を選びました。",
  ],
  drewOnlyOne: [
    "$1 was the only new number that fitted what it heeded.",
    "それに合い、まだコールしていない数は $1 だけでした。",
  ],
  overlooked: [
    "PEEr overlooked that its call $2 had already ruled $1 out.",
    "PEEr は、$2回目のコールで $1 がもう消えていたことを見落としました。",
  ],

  tree: ["The toy's plan", "おもちゃの作戦"],
  aboutTree: [
    "It has a next call ready for every answer. No plan needs fewer calls on average. Pick an answer to walk down the tree.",
    "どんな結果にも、つぎのコールが決めてあります。平均の回数がいちばん少ない作戦です。結果を選ぶと、その先へ進めます。",
  ],
  whereFrom: ["Your path:", "たどった道："],
  now: ["Now", "いま"],
  start: ["Start", "はじめ"],
  node: [
    "$2 secrets fit, and the toy calls $1. Counting that call, it needs $3 more on average, and never more than $4.",
    "候補は$2通りで、おもちゃは $1 をコールします。これをふくめて平均$3回、多くても$4回で当たります。",
  ],
  lastNode: [
    "Only $1 fits, so the toy calls it and wins.",
    "候補は $1 だけなので、これをコールして正解です。",
  ],
  secretsColumn: ["Secrets", "候補"],
  nextCall: ["Next call", "つぎ"],
  toCome: ["Calls to come", "あと平均"],
  found: ["found!", "正解！"],
} as const satisfies Record<string, Phrase>;
