// The page's transfer, cut short at chosen moments, and beside make's. It runs outside a browser,
// through which each request to the real bootloader would take many times as long.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterEach, test } from "node:test";
import { erasedEeprom } from "../chip/eeprom";
import { packImages } from "../tools/images";
import { programIn, stepsToStop } from "../transfer/loan";
import { isHalfRestored, slotWrites } from "../transfer/stages";
import { type Outcome, Transfer } from "../transfer/transfer";
import { type Arduino, NEW_NANO, OLD_NANO } from "./arduino";
import { BUILD } from "./built";
import { installFakeSerial } from "./fake_serial";
import { type Device, GAME } from "./flasher_desk";
import {
  FULL_IMAGE,
  STORED,
  arduinoWith,
  couriersWrite,
  hexOf,
  imageOf,
  nth,
  pageWrite,
  pulledAt,
} from "./transfer_cable";

const ROOMY_IMAGE = FULL_IMAGE.slice().fill(0xff, -400);
const IMAGES = packImages(
  Object.fromEntries(
    ["kazu-tm1638.hex", "flashing/courier.hex"].map((file) => [
      basename(file),
      readFileSync(join(BUILD, file), "utf8"),
    ]),
  ),
);

/** As much of a browser as a transfer uses, with nothing in its storage. */
function openAnotherBrowser(): void {
  const storage: Record<string, string> = Object.create({
    getItem: (key: string) => storage[key],
    setItem: (key: string, text: string) => (storage[key] = text),
    removeItem: (key: string) => Reflect.deleteProperty(storage, key),
  }) as Record<string, string>;
  const globals = {
    window: globalThis,
    location: {},
    navigator: { serial: {}, userActivation: { isActive: true } },
    document: { getElementById: () => ({ textContent: JSON.stringify(IMAGES) }) },
    localStorage: storage,
    MessageChannel: class {
      port1 = { onmessage: (): void => undefined };
      port2 = { postMessage: () => setImmediate(this.port1.onmessage) };
    },
  };
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  installFakeSerial({});
}

const pluggedIn: Arduino[] = [];
afterEach(() => pluggedIn.splice(0).forEach((arduino) => arduino.dispose()));

function plugIn(flash: Uint8Array, eeprom: Uint8Array, bootloader = NEW_NANO): Arduino {
  pluggedIn.push(arduinoWith(bootloader, flash, eeprom));
  return pluggedIn[pluggedIn.length - 1];
}

async function run(
  device: Device,
  wanted?: Uint8Array,
  transfer = new Transfer(() => undefined),
): Promise<Outcome> {
  // Opening the port restarts the board. Left to run, one without page 0 would end the simulation.
  const isFirst = nth(1, () => true);
  window.takeTurn = async (turn) => device({ ...turn, resets: isFirst(turn) || turn.resets });
  return transfer.run(await navigator.serial.requestPort(), (found) => wanted ?? found);
}

/** Prints an expression with make's own code, in which `given` is these bytes. */
function askMake(expression: string, ...given: Uint8Array[]): string {
  const program = `from flashing.loan import *; from flashing.stages import *
from flashing.memories import changes; from itertools import pairwise
given = [bytes.fromhex(each) for each in input().split()]; print(${expression}, end="")`;
  const options = { cwd: "board", input: given.map(hexOf).join(" "), encoding: "utf8" } as const;
  return execFileSync("python3", ["-B", "-c", program], options);
}

test("the page writes the same slots and borrows the same pages as make", () => {
  const halfway = Buffer.from(STORED[2]);
  for (const [place, slot] of slotWrites(STORED[2], STORED[1]).slice(0, 90)) {
    halfway.set(slot, 16 * place);
  }
  assert(isHalfRestored(halfway));
  const memories = [...STORED, halfway, erasedEeprom(), GAME];
  for (const [at, found] of memories.entries()) {
    const wanted = memories[(at + 1) % memories.length];
    const writes = "[w for two in pairwise(stages(*given)) for w in changes(*two, 16).items()]";
    assert.equal(
      slotWrites(found, wanted)
        .map(([place, slot]) => `${16 * place} ${hexOf(slot)}`)
        .join(" "),
      askMake(`*(f"{at} {slot.hex()}" for at, slot in ${writes})`, found, wanted),
    );
  }
  const long = [...FULL_IMAGE, ...FULL_IMAGE.subarray(0, 994), ...Array<number>(542).fill(0xff)];
  for (const program of [imageOf("tm1638"), FULL_IMAGE, FULL_IMAGE.slice(0, 9000), long]) {
    const flash = new Uint8Array(32_768).fill(0xff).fill(0, -512);
    flash.set(program);
    assert.equal(
      stepsToStop(programIn(flash))
        .map(({ page, lent }) => `${page} ${hexOf(lent)}`)
        .join(" "),
      askMake(`*(f"{s.page} {s.lent.hex()}" for s in steps_to_stop(program_in(*given)))`, flash),
    );
  }
});

test("a pulled cable loses nothing, and the next transfer finishes", async () => {
  // With room, the fifth page write is the courier's. Without, the third puts page 0 back.
  const cuts = [
    { image: ROOMY_IMAGE, moment: nth(5, pageWrite) },
    { image: FULL_IMAGE, moment: nth(3, pageWrite) },
    { image: imageOf("tm1638"), moment: nth(2, pageWrite) },
    { image: ROOMY_IMAGE, moment: nth(6, couriersWrite) },
  ];
  for (const { image, moment } of cuts) {
    openAnotherBrowser();
    let arduino = plugIn(image, GAME);
    const before = await arduino.memories();
    await assert.rejects(run(pulledAt(arduino, moment), erasedEeprom()), /stopped answering/);
    const { flash, eeprom } = await arduino.memories();
    assert(eeprom.equals(GAME) || eeprom.equals(erasedEeprom()) || isHalfRestored(eeprom));
    if (image !== FULL_IMAGE) {
      const mending = "whole_program(program_in(given[0]), given[1:]).hex()";
      assert(askMake(mending, flash, imageOf("tm1638")) === hexOf(image));
      openAnotherBrowser();
    }
    arduino = plugIn(flash, eeprom);
    const { mended, lacksPages } = await run((turn) => arduino.take(turn), GAME);
    assert.deepEqual([mended, lacksPages, Object.keys(localStorage)], [true, false, []]);
    assert.deepEqual(await arduino.memories(), before);
  }
});

test("a browser that cannot know the lent pages still gets the memory, and says so", async () => {
  openAnotherBrowser();
  let arduino = plugIn(FULL_IMAGE, GAME);
  await assert.rejects(run(pulledAt(arduino, nth(1, couriersWrite)), STORED[0]));
  openAnotherBrowser();
  arduino = plugIn((await arduino.memories()).flash, GAME);
  const outcome = await run((turn) => arduino.take(turn));
  assert.deepEqual(outcome, { found: GAME, mended: false, lacksPages: true });
});

test("nothing is written unless the browser can keep the program", async () => {
  openAnotherBrowser();
  Object.defineProperty(localStorage, "setItem", { value: () => assert.fail("full") });
  const arduino = plugIn(FULL_IMAGE, GAME);
  const before = await arduino.memories();
  await assert.rejects(
    run((turn) => arduino.take(turn), STORED[0]),
    /cannot store the copy/,
  );
  assert.deepEqual(await arduino.memories(), before);
});

test("Cancel puts back all that was written, with or without the courier", async () => {
  for (const [bootloader, moment] of [
    [NEW_NANO, nth(7, couriersWrite)],
    [OLD_NANO, nth(7, pageWrite)],
  ] as const) {
    openAnotherBrowser();
    const [arduino, transfer] = [
      plugIn(FULL_IMAGE, GAME, bootloader),
      new Transfer(() => undefined),
    ];
    const before = await arduino.memories();
    const cancelling: Device = (turn) => {
      if (moment(turn)) {
        transfer.cancel();
      }
      return arduino.take(turn);
    };
    await assert.rejects(run(cancelling, STORED[0], transfer), /Cancelled/);
    assert.deepEqual(await arduino.memories(), before);
  }
});
