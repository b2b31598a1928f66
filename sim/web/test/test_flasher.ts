// Flashing from the page, against real bootloaders in simavr. Only the serial port is stood in for.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import MemoryMap from "nrf-intel-hex";
import {
  type Arduino,
  NANO_WITH_A_328,
  NEW_NANO,
  OLD_NANO,
  UNO,
  UNO_WITH_A_328PB,
  idleSketch,
} from "./arduino";
import { PHONE } from "./browser";
import { BUILD } from "./built";
import {
  Desk,
  type Device,
  GAME,
  WRITE_PAGE,
  chooseBoard,
  openFlasher,
  silence,
} from "./flasher_desk";
import { Lgt8f328p, flashWithLgtMarks } from "./lgt8f328p";
import { pageTest } from "./page_test";

const FIND_THE_GAME = ["expect 1 HIt", "press 1", "expect 1 GO On", "press 1", "expect 123 H?b?"];

/** By objcopy, which shares nothing with the page. */
function programIn(file: string): Buffer {
  const raw = join(BUILD, "web/test", `${basename(file)}.bin`);
  execFileSync("objcopy", ["-I", "ihex", "-O", "binary", resolve(BUILD, file), raw]);
  return readFileSync(raw);
}

async function assertFlashes(
  desk: Desk,
  arduino: Arduino,
  board: RegExp,
  file: string,
): Promise<void> {
  const program = programIn(file);
  const rest = Math.ceil(program.length / 128) * 128;
  const before = await arduino.memories();
  assert.match(await desk.flash(board), /^Written and checked/);
  const after = await arduino.memories();
  assert(after.flash.subarray(0, program.length).equals(program));
  assert(after.flash.subarray(rest).equals(before.flash.subarray(rest)));
  assert(after.eeprom.equals(GAME));
  await arduino.play(...FIND_THE_GAME);
}

async function assertRefuses(
  desk: Desk,
  arduino: Arduino,
  board: RegExp,
  why: RegExp,
): Promise<void> {
  const before = await arduino.memories();
  assert.match(await desk.flash(board), why);
  assert.deepEqual(await arduino.memories(), before);
}

pageTest(
  "an Uno is flashed over another program, with a rising bar, and plays",
  async (context) => {
    const desk = await Desk.open(context);
    const arduino = desk.plugIn({ bootloader: UNO, wiring: "uno" });
    const shares = await desk.dialog.getByRole("progressbar").evaluateHandle((bar) => {
      const seen = [(bar as HTMLProgressElement).value];
      const note = (): number => seen.push((bar as HTMLProgressElement).value);
      new MutationObserver(note).observe(bar, { attributeFilter: ["value"] });
      return seen;
    });
    await assertFlashes(desk, arduino, /^Uno and/, "kazu-uno.hex");
    const seen = await shares.jsonValue();
    assert(
      seen.every((share, at) => at === 0 || (share >= seen[at - 1] && share < seen[at - 1] + 0.02)),
    );
    assert.deepEqual([seen[0], seen.at(-1)], [0, 1]);
  },
);

pageTest("an old Nano is found at its own speed, and plays", async (context) => {
  const desk = await Desk.open(context);
  const arduino = desk.plugIn({ bootloader: OLD_NANO, wiring: "uno" });
  await assertFlashes(desk, arduino, /^Nano on/, "kazu-nano.hex");
});

pageTest("after each mishap there is a plain message, and trying again works", async (context) => {
  const desk = await Desk.open(context);
  await desk.setPort({ chooserError: "NotFoundError" });
  assert.match(await desk.flash(), /^No port was chosen/);
  await desk.setPort({ chooserError: "SecurityError" });
  assert.match(await desk.flash(), /does not let this page use serial ports/);
  await desk.setPort({ chooserError: undefined, openError: "NetworkError" });
  assert.match(await desk.flash(), /^The port would not open/);
  await desk.setPort({ openError: undefined });
  assert.match(await desk.flash(), /^No Uno or Nano answered/);
  desk.device = () => ({ ms: 20, received: [...Buffer.from("a sketch's chatter\r\n")] });
  assert.match(await desk.flash(), /^No Uno or Nano answered/);
  desk.device = () => ({ ms: 20, received: [], fault: "FramingError" });
  assert.match(await desk.flash(), /^No Uno or Nano answered/);

  const arduino = desk.plugIn({ bootloader: NEW_NANO, wiring: "tm1638" });
  const failAtPage = (page: number, failure: Device): Device => {
    let pages = 0;
    return (turn) => {
      pages += Number(turn.sent[0] === WRITE_PAGE);
      return pages < page ? arduino.take(turn) : failure(turn);
    };
  };
  desk.device = failAtPage(5, silence);
  assert.match(await desk.flash(), /^The Arduino stopped answering/);
  desk.device = failAtPage(20, (turn) => ({
    ms: turn.limitMs,
    received: [],
    fault: "NetworkError",
  }));
  assert.match(await desk.flash(), /^The Arduino stopped answering/);
  await arduino.play("power off", "power on", "wait 200");
  const { flash, eeprom } = await arduino.memories();
  assert.equal(flash.readUInt16LE(0), 0xcfff, "no mixture of two programs may start: rjmp .-2");
  assert(eeprom.equals(GAME));

  desk.device = (turn) => arduino.take(turn);
  await assertFlashes(desk, arduino, /module/, "kazu-tm1638.hex");
});

pageTest("a blinking optiboot is not greeted twice before it answers", async (context) => {
  const desk = await Desk.open(context);
  const arduino = desk.plugIn({ bootloader: NEW_NANO, wiring: "tm1638" });
  const unanswered: number[] = [];
  desk.device = async (turn) => {
    const heard = await arduino.take(turn);
    unanswered.push(...turn.sent);
    desk.device = heard.received.length > 0 ? silence : desk.device;
    return heard;
  };
  await desk.flash();
  assert.equal(unanswered.length, 2, "a real chip holds two bytes, though simavr's holds more");
});

pageTest("one wrong bit is found, and Esc does not hide the work", async (context) => {
  const desk = await Desk.open(context);
  const arduino = desk.plugIn({ bootloader: UNO, wiring: "tm1638" });
  await desk.carryOnly("kazu-tm1638.hex", idleSketch(1024));
  let pages = 0;
  desk.device = async (turn) => {
    if (turn.sent[0] === WRITE_PAGE && ++pages === 3) {
      turn.sent[100] ^= 1;
      await desk.page.keyboard.press("Escape");
      await desk.page.keyboard.press("Escape");
    }
    return arduino.take(turn);
  };
  assert.match(await desk.flash(), /^What was read back differs/);
  await desk.page.keyboard.press("Escape");
  assert(await desk.dialog.isHidden());
});

pageTest("another chip is named, and left alone", async (context) => {
  const desk = await Desk.open(context);
  const arduino = desk.plugIn({ bootloader: NANO_WITH_A_328, wiring: "tm1638" });
  await assertRefuses(desk, arduino, /module/, /^This board has an ATmega328, and/);
});

pageTest("an LGT8F328P is named before any write, whichever bootloader it has", async (context) => {
  const desk = await Desk.open(context);
  const another = flashWithLgtMarks().map((_, at) => at % 251);
  another.set([0xe8, 0x95], 0x7802); // its EEPROM's data looks like an spm
  for (const flash of [flashWithLgtMarks(), another]) {
    const chip = new Lgt8f328p(flash);
    desk.device = (turn) => chip.take(turn);
    assert.match(await desk.flash(), /^This board has an LGT8F328P, and.*Nothing was changed/);
    assert.equal(chip.writes, 0);
  }
});

pageTest("an ATmega whose old program has an LGT8F328P's marks is flashed", async (context) => {
  const desk = await Desk.open(context);
  await desk.carryOnly("kazu-tm1638.hex", idleSketch(256));
  const oldProgram = flashWithLgtMarks().slice(0, OLD_NANO.start);
  oldProgram.set([0xff, 0xcf]); // rjmp to itself
  const program = new MemoryMap([[0, oldProgram]]).asHexString();
  for (const bootloader of [UNO, OLD_NANO]) {
    desk.plugIn({ bootloader, wiring: "tm1638", program });
    assert.match(await desk.flash(), /^Written and checked/);
  }
});

pageTest("an ATmega328PB is taken", async (context) => {
  const desk = await Desk.open(context);
  desk.plugIn({ bootloader: UNO_WITH_A_328PB, wiring: "tm1638" });
  await desk.carryOnly("kazu-tm1638.hex", idleSketch(256));
  assert.match(await desk.flash(), /^Written and checked/);
});

pageTest("a Nano that answers as an Uno does is filled, and not locked out", async (context) => {
  const desk = await Desk.open(context);
  const arduino = desk.plugIn({ bootloader: NEW_NANO, wiring: "uno" });
  const bootSection = async (): Promise<Buffer> =>
    (await arduino.memories()).flash.subarray(NEW_NANO.start);
  const before = await bootSection();
  await desk.carryOnly("kazu-uno.hex", idleSketch(NEW_NANO.start));
  assert.match(await desk.flash(/^Uno and/), /^Written and checked/);
  assert.deepEqual(await bootSection(), before);
});

pageTest("an image that passes a Nano's room is refused before any port", async (context) => {
  const desk = await Desk.open(context);
  const twoBytes = Uint8Array.of(0, 0);
  const withAGap = new MemoryMap([
    [0, twoBytes],
    [NEW_NANO.start, twoBytes],
  ]).asHexString();
  for (const [board, file, hex] of [
    [/^Uno and/, "kazu-uno.hex", idleSketch(NEW_NANO.start + 1)],
    [/module/, "kazu-tm1638.hex", withAGap],
  ] as const) {
    await desk.carryOnly(file, hex);
    await desk.start(board);
    assert.match(await desk.message(), /more games than fit that board/);
    const buttons = await desk.dialog.getByRole("button").allInnerTexts();
    assert.deepEqual(buttons, ["Close"]);
    assert(await desk.dialog.locator("details").isHidden());
  }
  assert.equal(await desk.page.evaluate(() => window.fakeSerial.timesAskedFor), 0);
  await chooseBoard(desk.page, /^Nano on/);
  assert.match(await desk.message(), /more games than fit that board/);
  assert.deepEqual(await desk.dialog.getByRole("button").allInnerTexts(), ["Close"]);
});

pageTest("urboot is named, and avrdude offered", async (context) => {
  const desk = await Desk.open(context);
  // No package has urboot. These are the greetings of two builds of its version 8.0, recorded in simavr.
  for (const greeting of ["a077", "2078"]) {
    const received = [...Buffer.from(greeting, "hex")];
    desk.device = (turn) => (turn.sent.length > 0 ? { ms: 1, received } : silence(turn));
    assert.match(await desk.flash(), /bootloader is urboot/);
  }
  assert(await desk.dialog.getByText("-c urclock").isVisible());
});

pageTest(
  "without Web Serial, each image can be downloaded, with the guide's avrdude line",
  async (context) => {
    await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serial"));
    const page = await openFlasher(context);
    const dialog = page.locator("#flasher");
    assert.match(await dialog.getByRole("status").innerText(), /cannot reach a serial port/);
    const guide = readFileSync("docs/flashing.md", "utf8");
    const files = [];
    for (const choice of await page.locator("#boards input").all()) {
      await dialog.getByRole("button", { name: "Close" }).click();
      await choice.check();
      await page.click("#flash");
      assert(await dialog.locator(".start").isHidden());
      assert(await dialog.evaluate((box) => box.scrollWidth <= box.clientWidth));
      const saving = page.waitForEvent("download");
      await dialog.getByRole("button", { name: "Download" }).click();
      const download = await saving;
      const file = download.suggestedFilename();
      assert(programIn(await download.path()).equals(programIn(file)), file);
      const lines = await dialog.locator("pre").innerText();
      assert(lines.includes(`:${file}:`));
      assert(
        guide.includes(lines.replace(/kazu-[\w-]+/, "kazu-nano").replace("\n\n", "\n")),
        lines,
      );
      files.push(file);
    }
    assert.deepEqual(files, [
      "kazu-lcd-i2c.hex",
      "kazu-lcd.hex",
      "kazu-tm1638.hex",
      "kazu-nano.hex",
      "kazu-uno.hex",
      "kazu.hex",
    ]);
  },
  PHONE,
);

pageTest("it follows the page's language", async (context) => {
  const desk = await Desk.open(context);
  await desk.speakJapanese();
  assert.match(await desk.flash(/モジュール/), /応答がありません/);
  assert.doesNotMatch(await desk.dialog.innerText(), /[a-z]+ [a-z]+ [a-z]+/);
});
