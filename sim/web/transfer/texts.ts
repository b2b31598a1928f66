// The words for moving a memory to and from an Arduino, in English and Japanese.
import type { Phrase } from "../page/language";

export const TEXTS = {
  fetch: ["Fetch from Arduino", "Arduino から取りこむ"],
  send: ["Send to Arduino", "Arduino へ送る"],
  noSerial: [
    "This browser cannot reach a serial port. Open this page on a computer, in Chrome, Edge, or Firefox 151 or later.",
    "このブラウザはシリアルポートを使えません。パソコンの Chrome、Edge、Firefox（151 以降）のどれかでこのページを開いてください。",
  ],
  reading: ["Reading. Leave the cable in…", "読み出し中です。ケーブルを抜かないでください…"],
  sending: ["Sending. Leave the cable in…", "送信中です。ケーブルを抜かないでください…"],
  puttingBack: [
    "Tidying up. Leave the cable in…",
    "後片づけをしています。ケーブルを抜かないでください…",
  ],
  fetched: [
    "This toy now has the Arduino's memory. What it had is among the earlier memories.",
    "Arduino の記録を取りこみました。それまでの記録は、下の一覧に残っています。",
  ],
  sent: [
    "The Arduino now has this toy's memory. What it had is among the earlier memories.",
    "Arduino へ記録を送りました。Arduino にあった記録は、下の一覧に残っています。",
  ],
  finished: [
    "The transfer that was cut short is finished.",
    "途中で止まっていた転送を終えました。",
  ],
  lacksPages: [
    "The Arduino cannot run yet: a transfer that was cut short has part of its program. Run that again where it began, or flash it from the Build tab. Its memory stays.",
    "Arduino はまだ動きません。途中で止まった転送が、プログラムの一部を預かっています。始めたところでもう一度実行するか、「作る」タブから書き込んでください。記録は残ります。",
  ],
  nothingSaved: [
    "The Arduino holds nothing that Kazu saved, so this toy keeps its memory.",
    "Arduino には Kazu の記録がありません。このページの記録はそのままです。",
  ],
  halfRestored: [
    "A memory was being sent to this Arduino, and was cut short. Send it again to finish. What the Arduino had is kept where that began.",
    "この Arduino への送信が途中で止まっています。もう一度送ると完了します。Arduino にあった記録は、送信を始めたところに残っています。",
  ],
  lost: [
    "The Arduino stopped answering, but nothing is lost. Plug its cable in again, and press the same button to finish. It may stay dark until then.",
    "Arduino の応答が途切れましたが、記録は失われていません。ケーブルをつなぎ直して同じボタンを押すと完了します。それまでは動かないことがあります。",
  ],
  misread: [
    "The Arduino gave back other bytes, but nothing is lost. Press the same button to finish, perhaps with another cable.",
    "読み出した内容が合いませんが、記録は失われていません。できればケーブルを替えて、同じボタンを押すと完了します。",
  ],
  noRoom: [
    "The browser cannot store the copy that this needs, so nothing was changed. Allow this page storage, or remove an earlier memory.",
    "必要な控えをブラウザに保存できないため、何も変更していません。保存を許可するか、以前の記録を削除してください。",
  ],
  otherTab: [
    "Another tab took the toy, so nothing was changed. Try again.",
    "別のタブでゲームが動いているため、何も変更していません。もう一度試してください。",
  ],
  noDtr: [
    "This port refuses DTR, by which an Arduino is restarted, so nothing was changed.",
    "このポートは、Arduino を再起動する信号（DTR）を受け付けません。何も変更していません。",
  ],
  urboot: [
    "This board's bootloader is urboot, which this page cannot use. Nothing was changed. Use make backup or make restore, with PROGRAMMER=urclock.",
    "このボードのブートローダは urboot で、このページからは使えません。何も変更していません。PROGRAMMER=urclock を付けて make backup か make restore を使ってください。",
  ],
} as const satisfies Record<string, Phrase>;
