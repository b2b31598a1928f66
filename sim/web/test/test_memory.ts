// The page loses no move: on leaving, with bad storage, or when its memory is replaced.
import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { PHONE } from "./browser";
import { playOnKazuSim } from "./built";
import { pageTest } from "./page_test";
import { Player } from "./player";

const CALLED = "expect 1 HIt\npress 1 012 OK\nwait 500\n";

const COINS_MOVE = "3 1 1 5 OK";
const AFTER_COINS_MOVE = "12344 P2";

// A reload stands in for closing: the page gets the same event, but no time limit from the browser.
pageTest("a move outlasts hiding or leaving the page at that very instant", async (context) => {
  const player = await Player.open(context);
  await player.tap("1 012 OK");
  await player.setHidden(true);
  playOnKazuSim("expect 012 H?b?", 1, Buffer.from((await player.stored()) ?? "", "base64"));
  await player.setHidden(false);
  await player.tap("034 OK");
  await player.reload();
  await player.sees("034 H.b.");
});

pageTest("kazu-sim's file opens in the page, and the page's in kazu-sim", async (context) => {
  const player = await Player.open(context);
  const { eeprom, shows } = playOnKazuSim(`${CALLED}show`);
  await player.press(COINS_MOVE);
  assert.match(await player.importFile("eeprom.bin", eeprom), /now has the memory/);
  await player.sees(shows[0].text.replace(".", ""));
  await player.clickInMemory("Undo");
  await player.sees(AFTER_COINS_MOVE);
  await player.tap("4 4 OK");
  playOnKazuSim("expect 12324 P1", 1, await player.exportFile());
  await player.clickInMemory("Start as new");
  await player.sees("1 HIt");
  assert(Array.from(await player.exportFile()).every((byte) => byte === 0xff));
  await player.clickInMemory("Undo");
  await player.reload();
  await player.sees("12324 P1");
});

pageTest("a wrong file is named, as text, and changes nothing", async (context) => {
  const player = await Player.open(context);
  await player.press(COINS_MOVE);
  const before = await player.exportFile();
  assert.equal(
    await player.importFile("<b>$2.bin", new Uint8Array(2_000_000)),
    "“<b>$2.bin” has 2,000,000 bytes, but a Kazu's memory has 1,024. Nothing was changed.",
  );
  await player.sees(AFTER_COINS_MOVE);
  assert.deepEqual(await player.exportFile(), before);
});

pageTest("Kenta's training outlasts Export, Start as new and a reload", async (context) => {
  const player = await Player.open(context);
  const train = async (): Promise<void> => {
    await player.press("MENU 3 4 3 UP UP UP");
    await player.wait(700);
  };
  const gamesSeenIn = (eeprom: Uint8Array): number => {
    const script = "wait 300\npress MENU 5 3 DOWN DOWN DOWN\nexpect SEEn????\nshow";
    return Number(playOnKazuSim(script, 1, eeprom).shows[0].text.slice(4));
  };
  const gamesStored = async (): Promise<number> =>
    gamesSeenIn(Buffer.from((await player.stored()) ?? "", "base64"));

  await train();
  const exported = gamesSeenIn(await player.exportFile());
  assert(exported > (await gamesStored()));
  await player.wait(300);
  const later = gamesSeenIn(await player.exportFile());
  assert(later > exported, "the toy plays on");
  await player.clickInMemory("Start as new");
  await player.clickInMemory("Undo");
  assert.equal(await gamesStored(), later);

  await player.wait(500);
  await train();
  const known = gamesSeenIn(await player.exportFile());
  await player.reload();
  assert(known > later);
  assert.equal(await gamesStored(), known);
});

pageTest("Undo survives repeated clicks, a wrong file, a reload and a new tab", async (context) => {
  const player = await Player.open(context);
  const button = (name: string): Locator => player.page.getByRole("button", { name });
  const undoAfter = async (mishap: () => Promise<unknown>): Promise<void> => {
    await mishap();
    await player.wait(500);
    assert.notEqual(await player.display(), AFTER_COINS_MOVE);
    await button("Undo").dblclick();
    await player.sees(AFTER_COINS_MOVE);
    assert.equal(await player.text("#message"), "The toy has its old memory back.");
    assert(await button("Undo").isDisabled());
  };
  await player.press(COINS_MOVE);
  await player.openTab("memory");
  await undoAfter(() => button("Start as new").dblclick());
  await undoAfter(async () => {
    await button("Start as new").click();
    await player.press("OK");
  });
  await undoAfter(async () => {
    await button("Start as new").press("Enter");
    await button("Start as new").press("Enter");
    assert.match(await player.importFile("a.txt", Buffer.from("Hello")), /is text/);
    await player.reload();
    await player.openTab("memory");
  });
  const { eeprom } = playOnKazuSim(CALLED);
  await undoAfter(async () => {
    await player.importFile("once.bin", eeprom);
    await player.importFile("twice.bin", eeprom);
  });
  await button("Start as new").click();
  const second = await Player.open(context);
  await second.clickInMemory("Undo");
  await second.sees(AFTER_COINS_MOVE);
});

pageTest("Undo after importing the file just exported gives no older memory", async (context) => {
  const player = await Player.open(context);
  await player.press(COINS_MOVE);
  await player.importFile("called.bin", playOnKazuSim(CALLED).eeprom);
  for (const [keys, screen] of [
    ["", "012 H.b."],
    ["034 OK", "034 H.b."],
  ]) {
    await player.wait(500);
    await player.press(keys);
    await player.importFile(`same${keys}.bin`, await player.exportFile());
    await player.click("Undo");
    await player.sees(screen);
  }
});

pageTest("a file that is zeroed after byte 128 is imported with a warning", async (context) => {
  const player = await Player.open(context);
  const { eeprom } = playOnKazuSim(
    `${CALLED}press 034 OK\nwait 500\npress 056\ndown OK\nwait 21\npower off garbage`,
  );
  assert.match(await player.importFile("torn.bin", eeprom), /^The toy now has/);
  const answer = await player.importFile("zeroed.bin", playOnKazuSim(CALLED).eeprom.fill(0, 128));
  assert.match(answer, /^“zeroed.bin” is damaged in 56 of its 64 slots/);
});

pageTest(
  "on a phone each answer is in view, and a memory says what it holds",
  async (context) => {
    const player = await Player.open(context);
    const { page } = player;
    const answerIsInView = async (): Promise<void> => {
      const box = await page.locator("#message").boundingBox();
      assert(box && box.y >= 44 && box.y + box.height <= 454, JSON.stringify(box));
    };
    for (const keys of ["1 012 OK MENU 1 2 DOWN OK MENU 4", COINS_MOVE, "2 1 1 084 OK 012 OK"]) {
      await player.press(keys);
      await player.clickInMemory("Start as new");
      await answerIsInView();
      await player.wait(500);
    }
    assert.match(await player.text("#contents"), /^Nothing is saved/);
    assert.match(
      await player.text("#shelf"),
      /12344 +P2 No game finished yet\. CoinS is open\.[^]*Games played: HIt 1\. rEAd is open\./,
    );
    await player.click("Close");
    await page.getByRole("button", { name: "Bring back" }).first().click();
    await answerIsInView();
    assert.match(await player.text("#contents"), /dUEL is open/);
  },
  { ...PHONE, viewport: { width: 320, height: 454 } },
);

pageTest("replaced memories are listed once, newest first, by their screens", async (context) => {
  const player = await Player.open(context);
  for (const keys of [COINS_MOVE, "1 012 OK", "1 345 OK"]) {
    await player.press(keys);
    await player.clickInMemory("Start as new");
    await player.wait(500);
  }
  await player.reload();
  await player.openTab("memory");
  const buttons = player.page.getByRole("button", { name: "Bring back" });
  for (const [index, screen] of ["345 H.b.", "012 H.b.", AFTER_COINS_MOVE].entries()) {
    assert.match(await player.page.locator("#shelf code").nth(index).innerText(), RegExp(screen));
    await buttons.nth(index).dblclick();
    await player.sees(screen);
    assert.equal(await buttons.count(), 3);
  }
  const rows = player.page.locator("#shelf li");
  await rows.nth(0).getByRole("button", { name: "Remove" }).dblclick();
  await rows.nth(1).getByRole("button", { name: "Remove" }).press("Enter");
  await player.page.keyboard.press("Enter"); // the same button now says "Keep it"
  await player.reload();
  await player.openTab("memory");
  assert.match((await player.page.locator("#shelf code").allInnerTexts()).join(), /^012.*,12344/);
});

pageTest(
  "a message follows the language, and goes at Esc or a key of the toy",
  async (context) => {
    const player = await Player.open(context);
    const notice = player.page.locator("#notice");
    await player.importFile("called.bin", playOnKazuSim(CALLED).eeprom);
    await player.click("日本語");
    assert.equal(await player.text("#message"), "「called.bin」を読み込みました。");
    await player.sees("012 H.b.");
    await player.page.keyboard.press("Escape");
    await player.wait(200);
    assert(await notice.isHidden());
    await player.sees("012 H.b.");
    await player.clickInMemory("初期化");
    assert(await notice.isVisible());
    await player.press("1");
    assert(await notice.isHidden());
  },
  PHONE,
);

for (const damaged of ["not base64!", "c2hvcnQ="]) {
  pageTest(`"${damaged}" in the storage is set aside, with a message`, async (context) => {
    const player = await Player.open(context);
    await player.page.evaluate((text) => localStorage.setItem("kazu.eeprom", text), damaged);
    await player.reload();
    assert.match(await player.text("#warning"), /was damaged/);
    await player.press("1 012 OK");
    await player.reload();
    await player.sees("012 H.b.");
    const kept = await player.page.evaluate(() => localStorage.getItem("kazu.eeprom.damaged"));
    assert.equal(kept, damaged);
  });
}

const REFUSALS = {
  forbidden: `Object.defineProperty(window, "localStorage", { get() { throw new Error() } })`,
  full: `Storage.prototype.setItem = () => { throw new Error() }`,
};

for (const [state, refusal] of Object.entries(REFUSALS)) {
  pageTest(
    `with the storage ${state} the warning stays, and Undo and Export work`,
    async (context) => {
      await context.addInitScript(refusal);
      const player = await Player.open(context);
      await player.importFile("called.bin", playOnKazuSim(CALLED).eeprom);
      await player.sees("012 H.b.");
      await player.press("034 OK");
      await player.clickInMemory("Start as new");
      await player.clickInMemory("Undo");
      await player.sees("034 H.b.");
      await player.page.keyboard.press("Escape");
      assert.match(await player.text("#warning"), /not storing/);
      playOnKazuSim("expect 034 H?b?", 1, await player.exportFile());
    },
  );
}

/** Runs in the page. */
function fillStorage(): void {
  let filling = "";
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      localStorage.setItem("filling", filling + "x".repeat(size));
      filling += "x".repeat(size);
    } catch {
      // That much does not fit.
    }
  }
}

pageTest("with full storage, a replacement lasts, or is refused", async (context) => {
  const player = await Player.open(context);
  const startAsNew = async (answer: RegExp, screen: string): Promise<void> => {
    await player.clickInMemory("Start as new");
    assert.match(await player.text("#message"), answer);
    await player.sees(screen);
    await player.reload();
    await player.sees(screen);
  };
  await player.press("1 012 OK");
  await player.clickInMemory("Start as new");
  await player.press(COINS_MOVE);
  await player.wait(500);
  await player.page.evaluate(fillStorage);
  await startAsNew(/^Nothing was changed/, AFTER_COINS_MOVE);
  await player.clickInMemory("Remove");
  await startAsNew(/as new/, "1 HIt");
  await player.press("1 345 OK");
  await startAsNew(/^Nothing was changed/, "345 H.b.");
  playOnKazuSim("expect 345 H?b?", 1, await player.exportFile());
  await startAsNew(/as new/, "1 HIt");
  await player.clickInMemory("Bring back");
  await player.sees(AFTER_COINS_MOVE);
});

pageTest(
  "in Firefox, a new toy on disk says where the old one is, and imports it",
  async (context) => {
    const player = await Player.open(context);
    const note = player.page.locator("#played-before");
    assert.match(await note.innerText(), /Firefox keeps that toy with the old file/);
    const chooser = player.page.waitForEvent("filechooser");
    await note.getByRole("button", { name: "Import" }).click();
    const buffer = Buffer.from(playOnKazuSim(CALLED).eeprom);
    await (await chooser).setFiles({ name: "old.bin", mimeType: "a/b", buffer });
    await note.waitFor({ state: "hidden" });
    await player.sees("012 H.b.");
    assert.match(await player.text("#memory"), /a separate toy for each file/);
  },
  { ...PHONE, userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:157.0) Gecko/20100101 Firefox/157.0" },
);
