// The words of the views of the number games, in English and Japanese.
import type { Phrase } from "../../page/language";

export const TEXTS = {
  showHint: ["Show the secrets that are left (a\u00a0hint)", "残っている候補を見る（ヒント）"],
  showHintFor: [
    "Show the secrets that are left for $1 (a\u00a0hint)",
    "$1 に残っている候補を見る（ヒント）",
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
  rowName: [
    "$1: $2, $3. Secrets before it $4, and after it $5. $6",
    "$1：$2、$3。候補は$4から$5へ。$6",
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
    "$1 is good: at the start, every call is about as good as any other.",
    "$1 はよいコールです。最初は、どのコールでもほとんど差がありません。",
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
    "The earlier marks had already shown that the secret has no $1.",
    "$1 が答えに入っていないことは、それまでの結果からもうわかっていました。",
  ],
  or: [" or ", " や "],
  cannotWin: [
    "It does not fit the earlier marks, so it cannot be the secret.",
    "それまでの結果と合わない数なので、正解になることもありません。",
  ],
  lucky: ["This time it was lucky, and left just $1.", "今回は運がよく、$1こまでへりました。"],
  unlucky: ["This time it was unlucky, and left $1.", "今回は運が悪く、$1こ残りました。"],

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
  branchName: [
    "After $1: secrets $2, next call $3, calls to come $4 on average",
    "$1 なら、候補$2通り、つぎは $3、あと平均$4回",
  ],
} as const satisfies Record<string, Phrase>;
