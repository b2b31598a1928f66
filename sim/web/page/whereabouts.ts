// Tells the player where a browser keeps a toy apart from the others, or may not keep it at all.
// No feature reveals these habits, so they are known by the browser's name.
import { byId, setText } from "./dom";
import { type Phrase, say } from "./language";
import type { Memory } from "./memory";

interface Habit {
  readonly applies: boolean;
  /** For the Memory tab. */
  readonly about: Phrase;
  /** Shown over a toy that has saved nothing yet, if the player may have one elsewhere. */
  readonly playedBefore?: Phrase;
}

const IS_FILE = location.protocol === "file:";

const HABITS: readonly Habit[] = [
  {
    applies: IS_FILE && navigator.userAgent.includes("Firefox/"),
    about: [
      "Firefox keeps a separate toy for each file, by its name and folder. To bring an old toy here, open the file in which you played, Export there, and Import here. If you have moved or renamed that file, put it back first.",
      "Firefox は、ファイルの名前と場所ごとに別の記録を持ちます。前の記録を使うには、遊んでいたファイルを開いて書き出し、ここで読み込みます。移動や名前の変更をしたときは、先に元に戻してください。",
    ],
    playedBefore: [
      "Played before? Firefox keeps that toy with the old file. Export it there.",
      "前に遊んだ記録は、Firefox では前のファイルにあります。そこで書き出せます。",
    ],
  },
  {
    applies: "standalone" in navigator && navigator.standalone === true,
    about: [
      "This app keeps its toy apart from Safari's. To bring that one here, Export it in Safari, and Import it here.",
      "このアプリの記録は Safari のものとは別です。Safari で書き出すと、ここで読み込めます。",
    ],
    playedBefore: [
      "Played before? That toy is still in Safari. Export it there.",
      "前に遊んだ記録は Safari にあります。そこで書き出せます。",
    ],
  },
  {
    applies: !IS_FILE && "standalone" in navigator,
    about: [
      "Safari deletes the toy if you do not play for seven days. To keep it, choose Share and then Add to Home Screen, or Add to Dock on a Mac. Export the memory here, and Import it there.",
      "Safari は、7 日間遊ばないと記録を消します。残すには「共有」から「ホーム画面に追加」（Mac では「Dock に追加」）を選びます。いまの記録は、ここで書き出してそちらで読み込んでください。",
    ],
  },
];

const habit = HABITS.find(({ applies }) => applies);

export function drawWhereabouts(memory: Memory): void {
  const words = memory.isNew ? habit?.playedBefore : undefined;
  byId("played-before").hidden = !words;
  setText(byId("played-before").children[0], words ? say(words) : "");
  setText(byId("whereabouts"), habit ? say(habit.about) : "");
}

/** Makes the button beside "Played before?" open the Memory tab, and press its Import. */
export function offerImport(openMemoryTab: () => void): void {
  byId("played-before").children[1].addEventListener("click", () => {
    openMemoryTab();
    byId("import").click();
  });
}
