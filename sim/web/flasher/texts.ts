// The flasher's words, in English and Japanese.
import type { Phrase } from "../page/language";

export const TEXTS = {
  title: ["Flash a real Kazu", "実機に書き込む"],
  start: ["Flash", "書き込む"],
  cancel: ["Cancel", "中止"],
  download: ["Download $1", "$1 を保存"],
  close: ["Close", "閉じる"],

  withAvrdude: ["With avrdude", "avrdude で書き込む"],
  aboutArduinoLine: [
    "Put your port in place of COM3. An older Nano needs -b 57600, and an ATmega328PB -p m328pb. For urboot, put -c urclock and leave out -D.",
    "COM3 は自分のポート名に変えてください。古い Nano は -b 57600、ATmega328PB は -p m328pb にします。urboot なら -c urclock にして、-D を外します。",
  ],
  aboutUsbaspLines: [
    "Run both, in this order, with a USBasp that supplies 5 V. Never aim them at an Arduino: they would remove its bootloader.",
    "5 V を供給する USBasp をつなぎ、この順に実行します。Arduino には使わないでください。ブートローダが消えます。",
  ],

  ready: [
    "Plug the Arduino in by USB, press Flash and choose its port. This replaces its program; saved games stay.",
    "Arduino を USB でつなぎ、「書き込む」を押してポートを選びます。プログラムは置き換わりますが、ゲームの記録は残ります。",
  ],
  readyOnAndroid: [
    "Android may not list the Arduino's port, so open this page on a computer, in Chrome, Edge or Firefox. To try here, plug it in and press Flash.",
    "Android では Arduino のポートが出ないことがあります。パソコンの Chrome、Edge、Firefox のどれかでこのページを開いてください。ここで試すなら、つないで「書き込む」を押します。",
  ],
  noSerial: [
    "This browser cannot reach a serial port. Open this page on a computer, in Chrome, Edge, or Firefox 151 or later. Or download the file and use avrdude.",
    "このブラウザはシリアルポートを使えません。パソコンの Chrome、Edge、Firefox（151 以降）のどれかでこのページを開くか、ファイルを保存して avrdude を使ってください。",
  ],
  needsProgrammer: [
    "The Kazu board has no USB port. Download the file, and use avrdude with a programmer.",
    "Kazu 基板には USB がありません。ファイルを保存し、書き込み器と avrdude を使ってください。",
  ],
  noImage: [
    "This page was built with more games than fit that board.",
    "このページのゲームは多すぎて、そのボードには入りません。",
  ],
  choosing: ["Choose the Arduino's port.", "Arduino のポートを選んでください。"],
  searching: ["Looking for the Arduino…", "Arduino を探しています…"],
  writing: ["Writing. Leave the cable in…", "書き込み中です。ケーブルを抜かないでください…"],
  verifying: ["Checking. Leave the cable in…", "確認中です。ケーブルを抜かないでください…"],
  done: [
    "Written and checked. Your Kazu is starting.",
    "書き込みと確認が終わりました。Kazu が起動します。",
  ],

  noPort: [
    "No port was chosen. If the Arduino was not listed, try another cable, as some only charge. A clone may need the CH340 driver.",
    "ポートが選ばれませんでした。一覧に出ないときは別のケーブルを試してください（充電専用のものがあります）。互換品には CH340 のドライバが必要なこともあります。",
  ],
  noPortOnLinux: [
    "No port was chosen. If the Arduino was not listed, try another cable, as some only charge. Or brltty has taken its port: unless you use a braille display, remove brltty and plug in again.",
    "ポートが選ばれませんでした。一覧に出ないときは別のケーブルを試してください（充電専用のものがあります）。brltty がポートを取っていることもあります。点字ディスプレイを使わないなら、brltty を削除してつなぎ直してください。",
  ],
  noPortOnAndroid: [
    "No port was chosen. Android often lists no USB port, whatever the cable. Open this page on a computer, in Chrome, Edge or Firefox.",
    "ポートが選ばれませんでした。Android では、ケーブルを替えても USB のポートが出ないことがよくあります。パソコンの Chrome、Edge、Firefox のどれかでこのページを開いてください。",
  ],
  forbidden: [
    "The browser does not let this page use serial ports. Allow them in its site settings, or use avrdude.",
    "ブラウザがシリアルポートの使用を許可していません。サイトの設定で許可するか、avrdude を使ってください。",
  ],
  busy: [
    "The port would not open. Close whatever is using it, such as the Arduino IDE or another tab, and try again.",
    "ポートを開けません。Arduino IDE や別のタブなど、使用中のものを閉じて、もう一度試してください。",
  ],
  busyOnLinux: [
    "The port would not open. Close whatever is using it, such as the Arduino IDE or another tab, and try again. You must also be in its group (often dialout).",
    "ポートを開けません。Arduino IDE や別のタブなど、使用中のものを閉じて、もう一度試してください。dialout などのグループに入っている必要もあります。",
  ],
  busyCh340: [
    "The port would not open. If no other program is using it, suspect the CH340's driver: version 3.8 fails with some boards. Install 3.5.2019.1, and try again.",
    "ポートを開けません。ほかのプログラムが使っていなければ、CH340 のドライバが原因かもしれません。3.8 では開けないボードがあります。3.5.2019.1 を入れて、もう一度試してください。",
  ],
  hangs: [
    "The port hangs, and nothing was changed. Check that it is the Arduino's, and not a Bluetooth port. Plug the cable in again, and try once more.",
    "ポートが反応しません。何も変更していません。Bluetooth などではなく Arduino のポートかを確かめ、ケーブルをつなぎ直して、もう一度試してください。",
  ],
  noDtr: [
    "This port refuses DTR, by which an Arduino is restarted, and nothing was changed. If it is the right port, try again, and press the Arduino's reset button just as you choose it.",
    "このポートは、Arduino を再起動する信号（DTR）を受け付けません。何も変更していません。ポートが正しければ、もう一度試し、ポートを選ぶと同時に Arduino のリセットボタンを押してください。",
  ],
  noAnswer: [
    "No Uno or Nano answered on that port, and nothing was changed. Check the port, take any wires off D0 and D1, and try again.",
    "そのポートでは Uno や Nano の応答がありません。何も変更していません。ポートを確かめ、D0 と D1 の線を外して、もう一度試してください。",
  ],
  urboot: [
    "This board's bootloader is urboot, which this page cannot use. Nothing was changed. Download the file, and use avrdude.",
    "このボードのブートローダは urboot で、このページからは使えません。何も変更していません。ファイルを保存して avrdude を使ってください。",
  ],
  wrongChip: [
    "This board has an $1, and Kazu needs an ATmega328P or 328PB. Nothing was changed.",
    "このボードのチップは $1 です。Kazu には ATmega328P か 328PB が必要です。何も変更していません。",
  ],
  unknownChip: [
    "This board's chip (signature $1) is not the ATmega328P or 328PB that Kazu needs. Nothing was changed.",
    "このボードのチップ（シグネチャ $1）は、Kazu に必要な ATmega328P や 328PB ではありません。何も変更していません。",
  ],
  lost: [
    "The Arduino stopped answering. Plug its cable in again, and press Flash. It may stay dark until then, but saved games are safe.",
    "Arduino の応答が途切れました。ケーブルをつなぎ直して「書き込む」を押してください。それまでは動かないことがありますが、ゲームの記録は無事です。",
  ],
  lostUnchanged: [
    "The connection broke before anything was written, so nothing was changed. Check the port and the cable, and try again.",
    "書き込む前に接続が切れました。何も変更していません。ポートとケーブルを確かめて、もう一度試してください。",
  ],
  cancelled: [
    "Cancelled part way. The Arduino may stay dark until you flash it again, but saved games are safe.",
    "途中で中止しました。もう一度書き込むまで Arduino は動かないことがありますが、ゲームの記録は無事です。",
  ],
  cancelledUnchanged: ["Cancelled. Nothing was changed.", "中止しました。何も変更していません。"],
  mismatch: [
    "What was read back differs from what was written. Try again, perhaps with another cable.",
    "読み出した内容が、書き込んだ内容と違います。できればケーブルを替えて、もう一度試してください。",
  ],
} as const satisfies Record<string, Phrase>;
