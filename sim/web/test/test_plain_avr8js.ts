// The LCD images on avr8js as it comes, which is what Wokwi runs: none of the page's mends is here.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as avr from "avr8js";
import { BUILD, playOnKazuSim } from "./built";

const HZ = 16_000_000;
const KEYPAD = ["1 2 3 UP", "4 5 6 DOWN", "7 8 9 HINT", "DEL 0 OK MENU"].map((row) =>
  row.split(" "),
);
const [FIRST_ROW_PIN, RS_PIN, E_PIN, DB4_PIN] = [4, 2, 3, 2];
const BACKPACK_ADDRESS = 0x27;
const BOTTOM_LINE = 0x40;
/** In the order of their codes. */
const GLYPHS = " o.";

/** Just enough of an HD44780 to read its text. kazu-sim's model is the one that checks the rules. */
class Lcd {
  private readonly cells = new Uint8Array(0x80).fill(0x20);
  /** Of a cell, or undefined while glyphs are written. */
  private address: number | undefined = 0;
  private fourBits = false;
  private firstNibble: number | undefined;
  private enabled = false;

  setWires(enabled: boolean, isData: boolean, nibble: number): void {
    if (this.enabled && !enabled) {
      if (this.fourBits && this.firstNibble === undefined) {
        this.firstNibble = nibble;
      } else {
        this.take(isData, this.fourBits ? ((this.firstNibble ?? 0) << 4) | nibble : nibble << 4);
        this.firstNibble = undefined;
      }
    }
    this.enabled = enabled;
  }

  lines(): string[] {
    return [0, BOTTOM_LINE].map((start) =>
      [...this.cells.subarray(start, start + 16)]
        .map((code) => GLYPHS[code] ?? String.fromCharCode(code))
        .join(""),
    );
  }

  private take(isData: boolean, byte: number): void {
    if (isData) {
      if (this.address !== undefined) {
        this.cells[this.address++] = byte;
      }
    } else if (byte >= 0x40) {
      this.address = byte >= 0x80 ? byte - 0x80 : undefined;
    } else if (byte >= 0x20) {
      this.fourBits = !(byte & 0x10);
    }
  }
}

function flashOf(board: string): Uint16Array {
  const image = join(BUILD, `kazu-${board}`);
  const binary = join(BUILD, `web/kazu-${board}.bin`);
  execFileSync("objcopy", ["-I", "ihex", "-O", "binary", `${image}.hex`, binary]);
  const flash = new Uint8Array(32768);
  flash.set(readFileSync(binary));
  return new Uint16Array(flash.buffer);
}

class Uno {
  readonly lcd = new Lcd();
  buzzerEdges = 0;
  private readonly cpu: avr.CPU;
  private readonly portC: avr.AVRIOPort;
  private readonly portD: avr.AVRIOPort;
  private held = "";

  constructor(board: string, eeprom: avr.EEPROMMemoryBackend) {
    const cpu = (this.cpu = new avr.CPU(flashOf(board), 2048));
    const portB = new avr.AVRIOPort(cpu, avr.portBConfig);
    this.portC = new avr.AVRIOPort(cpu, avr.portCConfig);
    this.portD = new avr.AVRIOPort(cpu, avr.portDConfig);
    for (const config of [avr.timer0Config, avr.timer1Config, avr.timer2Config]) {
      new avr.AVRTimer(cpu, config);
    }
    new avr.AVRADC(cpu, avr.adcConfig);
    new avr.AVREEPROM(cpu, eeprom);
    new avr.AVRWatchdog(cpu, avr.watchdogConfig, new avr.AVRClock(cpu, HZ, avr.clockConfig));
    portB.addListener((now, before) => (this.buzzerEdges += ((now ^ before) >> 1) & 1));
    this.portD.addListener(() => this.joinKeys());
    this.joinKeys();
    if (board === "lcd") {
      this.wireBareLcd();
    } else {
      this.wireBackpack();
    }
    this.wait(100);
  }

  wait(ms: number): void {
    for (const end = this.cpu.cycles + (ms * HZ) / 1000; this.cpu.cycles < end;) {
      avr.avrInstruction(this.cpu);
      this.cpu.tick();
    }
  }

  press(keys: string): void {
    for (const key of keys.split(" ").flatMap((name) => [name, ""])) {
      this.held = key;
      this.joinKeys();
      this.wait(30);
    }
  }

  /** Until it next wakes, the toy's clock runs fifty times as fast. */
  hurry(): void {
    this.cpu.writeData(avr.timer2Config.OCRA, 4);
  }

  private joinKeys(): void {
    for (let column = 0; column < 4; column++) {
      const row = KEYPAD.findIndex((keys) => keys[column] === this.held);
      const isLow = row >= 0 && this.portD.pinState(FIRST_ROW_PIN + row) === avr.PinState.Low;
      this.portC.setPin(column, !isLow);
    }
  }

  private wireBareLcd(): void {
    const isHigh = (pin: number): boolean => this.portD.pinState(pin) === avr.PinState.High;
    this.portD.addListener(() => {
      const nibble = (this.cpu.data[avr.portBConfig.PORT] >> DB4_PIN) & 0xf;
      this.lcd.setWires(isHigh(E_PIN), isHigh(RS_PIN), nibble);
    });
  }

  private wireBackpack(): void {
    const twi = new avr.AVRTWI(this.cpu, avr.twiConfig, HZ);
    twi.eventHandler = {
      start: () => twi.completeStart(),
      stop: () => twi.completeStop(),
      connectToSlave: (address) => twi.completeConnect(address === BACKPACK_ADDRESS),
      writeByte: (outputs) => {
        this.lcd.setWires((outputs & 4) !== 0, (outputs & 1) !== 0, outputs >> 4);
        twi.completeWrite(true);
      },
      readByte: () => assert.fail("the backpack is never read"),
    };
  }
}

for (const board of ["lcd", "lcd-i2c"]) {
  void test(`${board} plays, sounds and saves`, () => {
    const eeprom = new avr.EEPROMMemoryBackend(1024);
    const uno = new Uno(board, eeprom);
    assert.deepEqual(uno.lcd.lines(), ["1 HIT           ", "                "]);
    uno.press("3 1 1 5 5 OK 1 OK 3 OK");
    uno.wait(300);
    const position = ["02243 P2    . oo", "* oo. oooo ooo.."];
    assert.deepEqual(uno.lcd.lines(), position);
    assert(uno.buzzerEdges > 100);

    const restarted = new Uno(board, eeprom);
    assert.deepEqual(restarted.lcd.lines(), position);
    playOnKazuSim("expect 02243 P2", 1, eeprom.memory);
  });

  void test(`${board} sleeps until a key, though SLEEP does nothing`, () => {
    const uno = new Uno(board, new avr.EEPROMMemoryBackend(1024));
    uno.hurry();
    uno.wait(1500);
    assert.equal(uno.lcd.lines()[1], "PRESS A KEY     ");
    uno.press("DOWN DOWN");
    assert.equal(uno.lcd.lines()[0], "2 DUEL          ");
  });
}
