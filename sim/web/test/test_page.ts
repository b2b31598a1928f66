// The page's keys, words, sound and rest.
import assert from "node:assert/strict";
import { PHONE } from "./browser";
import { playOnKazuSim } from "./built";
import { pageTest, until } from "./page_test";
import { Player } from "./player";

declare global {
  interface Window {
    heard: (string | number)[];
    audio?: AudioContext;
  }
}

const MINUTE_MS = 60_000;

function planned({ page }: Player): Promise<number> {
  return page.evaluate(() => window.fakeClock.planned());
}

function takeHeard({ page }: Player): Promise<(string | number)[]> {
  return page.evaluate(() => window.heard.splice(0));
}

/** Runs in the page: lists each pitch that is set, and shows the AudioContext. */
function listenToSpeaker(): void {
  window.heard = [];
  AudioParam.prototype.setValueAtTime = function (hz) {
    window.heard.push(hz);
    return this;
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}

pageTest("MENU mutes when held, by key, mouse or Space, and no key sticks", async (context) => {
  const player = await Player.open(context);
  const { keyboard, mouse } = player.page;
  await player.press("6 DOWN");
  await player.sees("Snd On");
  for (let repeat = 0; repeat < 12; repeat++) {
    await keyboard.down("Escape");
    await player.wait(100);
  }
  await keyboard.up("Escape");
  await player.wait(1500);
  await player.sees("Snd OFF");

  const { x, y } = await player.placeOf("MENU");
  await mouse.move(x, y);
  await mouse.down();
  await player.wait(1200);
  await mouse.move(5, 5);
  await mouse.up();
  await player.wait(1500);
  await player.sees("Snd On");

  await player.page.focus('[data-key="MENU"]');
  for (const screen of ["Snd OFF", "Snd On"]) {
    await keyboard.down("Space");
    await player.wait(1200);
    await keyboard.up("Space");
    await player.wait(1500);
    await player.sees(screen);
  }

  // After each of these, a browser may never say that M was let go.
  for (const interrupt of [
    () => player.page.evaluate(() => dispatchEvent(new Event("blur"))),
    () => player.page.dispatchEvent("#help", "contextmenu"),
    () => keyboard.press("Meta"),
  ]) {
    await keyboard.down("m");
    await interrupt();
    await player.wait(1500);
    await player.sees("1 HIt");
    assert.equal(await player.page.locator(".down").count(), 0);
    await keyboard.up("m");
    await player.press("6 DOWN");
    await player.sees("Snd On");
  }
});

pageTest("a number pad has every key", async (context) => {
  const { page } = await Player.open(context);
  const keys = { Subtract: "UP", Add: "DOWN", Decimal: "DEL", Multiply: "HINT", Divide: "MENU" };
  for (const [place, key] of Object.entries({ ...keys, Enter: "OK" })) {
    await page.keyboard.down(`Numpad${place}`);
    assert.equal(await page.locator(".down").getAttribute("data-key"), key);
    await page.keyboard.up(`Numpad${place}`);
  }
});

pageTest("overlapping keys keep their order, and the browser keeps its own", async (context) => {
  const player = await Player.open(context);
  const { keyboard } = player.page;
  await player.press("1");
  await keyboard.down("7");
  await keyboard.down("Digit2");
  await keyboard.up("7");
  await keyboard.press("Control+9");
  await keyboard.press("Shift+Digit5");
  await keyboard.up("Digit2");
  await player.sees("725   n1");
  await player.press("DEL");
  await player.sees("72_   n1");
});

pageTest("a key works by Tab and Enter, and by a screen reader's click", async (context) => {
  const player = await Player.open(context);
  const { page } = player;
  const key = (name: string): ReturnType<typeof page.locator> =>
    page.getByRole("button", { name, exact: true });
  await key("1").dispatchEvent("click");
  await player.sees("___   n1");
  await key("1").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await player.sees("23_   n1");
  await key("0").click();
  await player.press("OK");
  await player.sees("230 H.b.");
});

pageTest("Enter is OK after a click on one of the page's buttons", async (context) => {
  const player = await Player.open(context);
  await player.openTab("build");
  await player.page.getByRole("radio", { name: "TM1638" }).check();
  await player.press("1");
  for (const [call, tab, ...buttons] of [
    ["789", "memory", "Export"],
    ["012", "build", "Flash a real Kazu", "Close"],
    ["345", "rules"],
    ["456", "rules", "日本語"],
  ] as const) {
    await player.press(call);
    await player.openTab(tab);
    for (const button of buttons) {
      await player.click(button);
    }
    await player.press("OK");
    await player.sees(`${call} H.b.`);
  }
  assert.equal(await player.page.getAttribute("html", "lang"), "ja");
});

pageTest("an input method's keys and full-width characters work", async (context) => {
  const player = await Player.open(context);
  const type = async (key: string, code: string, screen: string): Promise<void> => {
    for (const event of ["keydown", "keyup"]) {
      await player.page.dispatchEvent("body", event, { key, code });
    }
    await player.wait(100);
    await player.sees(screen);
  };
  await type("Process", "ArrowDown", "2 dUEL");
  await type("Process", "Digit1", "___   n1");
  await type("Process", "Numpad4", "4__   n1");
  await type("５", "", "45_   n1");
  await type("Process", "Backspace", "4__   n1");
  await type("Process", "Equal", "4__   n1");
  await type("え", "Digit5", "45_   n1");
  await type("6", "Numpad6", "456   n1");
  await type("Process", "NumpadEnter", "456 H.b.");
  await type("ｍ", "", "1 HIt");
  await type("Process", "Enter", "1 GO On");
});

pageTest("a screen reader hears each new screen once, and a refusal", async (context) => {
  const player = await Player.open(context);
  assert.equal(await player.text("[aria-live]"), `1 HIt. ${await player.text("#help")}`);
  await player.page.evaluate(() => {
    window.heard = [];
    new MutationObserver((changes) =>
      window.heard.push(...changes.map((change) => change.addedNodes[0].textContent ?? "")),
    ).observe(document.querySelector("[aria-live]") ?? document, { childList: true });
  });
  const answerTo = async (keys: string, ms = 600): Promise<string[]> => {
    await player.press(keys);
    await player.wait(ms);
    return (await takeHeard(player)).map(String);
  };
  await answerTo("2 1 2");
  assert.match((await answerTo("1")).join("|"), /^SEt 1__[^|]*$/);
  assert.deepEqual(await answerTo("1"), ["That key does nothing here."]);
  assert.match((await answerTo("DEL")).join("|"), /^SEt ___[^|]*$/);
  await answerTo("123");
  const result = (await answerTo("OK", 6000)).join("|");
  assert.match(result, /123 3E0b.*\|yoU LOSt.*\|AnS \d{3}/);
  assert.deepEqual(await answerTo("", 4000), []);
  await answerTo("MENU 3 1 1 5 5 OK");
  await player.page.getByRole("img", { name: "1, 2, 3, 4, 3. The lamp is on." }).waitFor();
  await answerTo("MENU 3 2 DOWN OK 2 2 UP UP UP");
  const training = await answerTo("", 4000);
  assert(training.length >= 2 && training.length <= 5, training.join("|"));
});

pageTest(
  "it follows the browser's language, and remembers a change",
  async (context) => {
    const player = await Player.open(context);
    const { page } = player;
    for (const [speech, rules] of [
      [/^1 HIt\. .*\p{Script=Hiragana}/u, /^はじめに/],
      [/^1 HIt\. [ -~]+$/, /^Start/],
    ]) {
      assert.match(await player.text("[aria-live]"), speech);
      assert.match(await player.text("#card"), rules);
      await page.locator("#language").tap();
      await player.reload();
    }
  },
  { ...PHONE, locale: "ja" },
);

pageTest("the piezo is heard; hidden or asleep, the page plans no work", async (context) => {
  await context.addInitScript(listenToSpeaker);
  const player = await Player.open(context);
  const audioIs = (state: string): Promise<void> =>
    until(async () => (await player.page.evaluate(() => window.audio?.state)) === state);
  await player.press("DOWN 0");
  const { tones } = playOnKazuSim("wait 500\npress DOWN 0\nwait 40\nshow").shows[0];
  const heard = (await takeHeard(player)).map((hz, note) => (Number(hz) / tones[note]).toFixed(2));
  assert.deepEqual(heard, ["1.00", "1.00"]);
  assert.equal(await planned(player), 1);
  await audioIs("running");

  await player.setHidden(true);
  assert.equal(await planned(player), 0);
  await audioIs("suspended");
  await player.wait(60 * MINUTE_MS);
  await player.setHidden(false);
  await player.wait(MINUTE_MS - 3000);
  await player.sees("2 dUEL");

  await player.wait(4000);
  await player.sees("");
  assert.equal(await planned(player), 0);
  await audioIs("suspended");
  await player.press("5");
  await player.sees("2 dUEL");
  await audioIs("running");
  await player.wait(2500);
  await audioIs("suspended");
});

pageTest("printed, it is the card in both languages on one sheet", async (context) => {
  const player = await Player.open(context);
  const { page } = player;
  await player.press("8");
  await player.openTab("memory");
  await page.emulateMedia({ media: "print" });
  assert.match(await page.innerText("body"), /^Kazu[^]*Start[^]*Nim[^]*はじめに[^]*ニム/);
  assert.doesNotMatch(await page.innerText("body"), /TM1638/);
  for (const [format, sheets] of Object.entries({ A4: 1, Letter: 1, A5: 2 })) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(Math.min(pdf.match(/\/Type \/Page\b/g)?.length ?? 0, 2), sheets, format);
  }
});
