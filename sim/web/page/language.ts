// The page's own words, in English and Japanese. Its long texts come from the docs.
import { byId, setLabel } from "./dom";
import { recall, remember } from "./storage";

const KEY = "kazu.language";

export type Phrase = readonly [english: string, japanese: string];

export const TEXTS = {
  tagline: ["A pocket toy for number and coin games", "数とコインで遊ぶポケットゲーム"],
  otherLanguage: ["日本語", "English"],
  rules: ["Rules", "遊び方"],
  toRules: ["Rules & more", "遊び方など"],
  inside: ["Inside", "頭の中"],
  memory: ["Memory", "記録"],
  build: ["Build", "作る"],
  tabs: ["About the toy", "Kazu について"],
  toToy: ["Back to the toy", "ゲームにもどる"],
  paused: ["Paused. Press any key to go on.", "一時停止中。キーを押すと動き出します。"],
  sheet: ["Sheet", "メモ"],
  numberPad: ["Number pad:", "テンキー："],
  scoreSheet: ["Score sheet", "スコアシート"],
  noRows: [
    "The moves of a game are listed here. During one, tap a digit to cross it out, and again to ring it.",
    "ゲームの経過がここに並びます。ゲーム中に数字を押すと斜線、もう一度押すと丸が付きます。",
  ],
  stale: ["stale: a defence may have changed it", "このあと防御があり、今は合わないかもしれません"],
  aboutStale: [
    "Struck out: a defence may have changed it.",
    "取り消し線：防御で変わったかもしれません。",
  ],
  wrong: ["wrong for your number", "あなたの数と合わない答えです"],
  aboutWrong: ["Struck out: wrong for your number.", "取り消し線：あなたの数と合わない答えです。"],
  guideTitle: ["Build a real Kazu", "本物の Kazu を作る"],
  whichBoard: ["What do you have?", "手元にあるのはどれですか？"],
  noBoard: [
    "Choose one to see its guide. With no parts at all, choose an LCD: its guide ends with a simulator.",
    "選ぶと作り方が出ます。部品が何もなければ、液晶（LCD）を選んでください。最後にシミュレーターの説明があります。",
  ],
  aboutLinks: [
    "The links to files work when this page lies with them, in Kazu's folder docs/ready.",
    "ファイルへのリンクは、このページが Kazu の docs/ready フォルダーにあるときに開けます。",
  ],
  picture: ["The picture, enlarged", "拡大した図"],
  pencil: ["Digits to cross out or ring", "斜線や丸を付ける数字"],
  unmarked: ["$1, not marked", "$1、印なし"],
  crossed: ["$1, crossed out", "$1、斜線"],
  ringed: ["$1, ringed", "$1、丸"],
  memoryNow: ["The toy's memory", "いまの記録"],
  aboutMemory: [
    "This browser keeps your games, results and settings, and each memory that you replace. As a file, they also open in kazu-sim.",
    "途中のゲーム、成績、設定は、置き換える前の記録も含めてこのブラウザに保存されます。書き出したファイルは kazu-sim でも使えます。",
  ],
  aboutPage: [
    "This is the toy's own firmware, running on an emulated ATmega328P (avr8js). It works offline.",
    "実機用のファームウェアを、そのまま ATmega328P のエミュレータ（avr8js）で動かしています。オフラインでも遊べます。",
  ],
  export: ["Export", "書き出す"],
  import: ["Import", "読み込む"],
  erase: ["Start as new", "初期化"],
  print: ["Print the rules", "遊び方を印刷"],
  undo: ["Undo", "元に戻す"],
  earlier: ["Earlier memories", "以前の記録"],
  noEarlier: [
    "None yet. When you import a memory or start as new, the one that you had is kept here.",
    "まだありません。読み込みや初期化をすると、それまでの記録がここに残ります。",
  ],
  replacedAt: ["Replaced on $1", "$1 までの記録"],
  restore: ["Bring back", "これに戻す"],
  remove: ["Remove", "削除"],
  removed: ["Removed. It can be kept until you leave.", "削除しました。閉じるまでは取り消せます。"],
  keep: ["Keep it", "取り消す"],
  dismiss: ["Close", "閉じる"],
  display: ["Display: $1", "表示：$1"],
  coins: ["Coins lit in each row: $1.", "各段のコイン：$1。"],
  lamp: [" The lamp is on.", "ランプ点灯。"],
  refused: ["That key does nothing here.", "そのキーは今は使えません。"],
  imported: ["The toy now has the memory in “$1”.", "「$1」を読み込みました。"],
  importedDamaged: [
    "“$1” is damaged in $2 of its 64 slots, so games or results may be missing. The toy now has what could be read; Undo takes that back.",
    "「$1」は 64 区画のうち $2 区画が壊れていて、ゲームや成績が欠けているかもしれません。読めた分を読み込みました。「元に戻す」で取り消せます。",
  ],
  erased: ["The toy is as new.", "初期化しました。"],
  undone: ["The toy has its old memory back.", "元の記録に戻しました。"],
  restored: ["The toy has the memory that was replaced on $1.", "$1 までの記録に戻しました。"],
  noRoom: [
    "Nothing was changed: the browser's storage is too full to keep a copy of the toy's memory. Export that memory, or remove an earlier one, and try again.",
    "何も変更していません。ブラウザの保存領域がいっぱいで、いまの記録の控えを残せません。いまの記録を書き出すか、以前の記録を削除してから、やり直してください。",
  ],
  noStorage: [
    "This browser is not storing the toy's memory. Export it before you leave.",
    "ブラウザに記録を保存できません。閉じる前に書き出してください。",
  ],
  damagedStorage: [
    "The memory stored in this browser was damaged, so the toy starts as new.",
    "ブラウザに保存された記録が壊れていたため、最初の状態で始めます。",
  ],
  fetching: ["Fetching the toy from another tab…", "別のタブから記録を受け取っています…"],
  otherTab: [
    "The toy is in another tab. Press any key to bring it here.",
    "別のタブで遊んでいます。キーを押すとここで続けられます。",
  ],
} as const satisfies Record<string, Phrase>;

/** Not the root's `lang`, which a browser changes when it translates the page. */
export function language(): "en" | "ja" {
  return document.documentElement.dataset.language === "ja" ? "ja" : "en";
}

/** In the page's language, with the values in place of $1, $2 and so on. */
export function say([english, japanese]: Phrase, ...values: readonly string[]): string {
  const text = language() === "ja" ? japanese : english;
  return text.replace(/\$(\d)/g, (_, number: string) => values[Number(number) - 1]);
}

function speak(japanese: boolean): void {
  const root = document.documentElement;
  root.lang = root.dataset.language = japanese ? "ja" : "en";
  byId("language").lang = japanese ? "en" : "ja";
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]")) {
    element.textContent = say(TEXTS[element.dataset.text as keyof typeof TEXTS]);
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    setLabel(element, say(TEXTS[element.dataset.label as keyof typeof TEXTS]));
  }
}

/** Starts with the language last chosen, or else the browser's, and calls `onChange` for it too. */
export function offerLanguages(onChange: () => void): void {
  speak((recall(KEY) ?? navigator.language).startsWith("ja"));
  onChange();
  byId("language").addEventListener("click", () => {
    speak(language() !== "ja");
    remember(KEY, language());
    onChange();
  });
}
