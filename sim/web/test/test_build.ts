// The Build tab: its question, each board's guide, its links, and printing it.
import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext, Page } from "playwright-core";
import type { Image } from "../flasher/images";
import { PHONE } from "./browser";
import { BUILD } from "./built";
import { pageTest } from "./page_test";
import { Player } from "./player";

/** What each board's guide must show, and must not, in either language. */
const GUIDES = [
  {
    board: "lcd-i2c",
    doc: "starter-kit",
    pictures: ["lcd-i2c.svg"],
    wires: /SDA\s+SCL[^]*A4\s+A5/,
    others: /VSS|DIO/,
  },
  { board: "lcd", doc: "starter-kit", pictures: ["lcd.svg"], wires: /4 RS.*D2/, others: /SDA|DIO/ },
  {
    board: "tm1638",
    doc: "five-wires",
    pictures: ["five-wires.svg", "tray.png"],
    wires: /DIO\s+CLK\s+STB[^]*D2\s+D3\s+D4/,
    others: /VSS|SDA/,
  },
];

async function openBuild(context: BrowserContext): Promise<Page> {
  const player = await Player.open(context);
  await player.openTab("build");
  return player.page;
}

function choose(page: Page, board: string): Promise<void> {
  return page.check(`#boards [value=${board}]`);
}

pageTest("it asks first, and the arrows choose the board that is flashed", async (context) => {
  const page = await openBuild(context);
  assert(await page.getByRole("group", { name: "What do you have?" }).isVisible());
  assert.equal(await page.locator("#build :is(.guide, #flash, :checked):visible").count(), 0);
  await page.getByRole("radio").last().focus();
  for (const board of ["lcd-i2c", "lcd", "tm1638", "nano", "uno"]) {
    await page.keyboard.press("ArrowDown");
    const title = await page.locator("#boards label:has(:checked)").innerText();
    await page.click("#flash");
    assert(await page.getByRole("dialog").getByText(title).isVisible());
    await page.getByRole("button", { name: `Download kazu-${board}.hex` }).waitFor();
    await page.keyboard.press("Escape");
    await page.focus("#boards :checked");
  }
});

pageTest("each guide is whole in both languages, with its own board's wiring", async (context) => {
  const page = await openBuild(context);
  const guide = page.locator(".guide:visible");
  for (const { board, doc, pictures, wires, others } of GUIDES) {
    await choose(page, board);
    for (const section of readFileSync(`docs/${doc}.md`, "utf8").split(/^## /m).slice(1)) {
      const headings = [...section.matchAll(/^### (.*)/gm)].map(([, heading]) => heading);
      assert.deepEqual(await guide.locator("h2").allInnerTexts(), headings);
      assert.match(await guide.innerText(), wires);
      assert.doesNotMatch(await guide.innerText(), others);
      const step = guide.locator("p:has(#flash)").locator("xpath=preceding-sibling::h2[1]");
      assert.match(await step.innerText(), /^3\. /);
      const drawn = await guide
        .getByRole("img")
        .evaluateAll((all: HTMLImageElement[]) =>
          all.map(({ naturalWidth, dataset }) => naturalWidth > 0 && dataset.file),
        );
      assert.deepEqual(
        drawn,
        pictures.map((name) => `images/${name}`),
      );
      await guide.locator(".picture:visible").first().click();
      await page.getByRole("dialog").getByRole("img").click();
      await page.click("#language");
    }
  }
});

pageTest("every link to a file leads there from docs/ready", async (context) => {
  const page = await openBuild(context);
  const links = await page
    .locator('#build a:not([href^="https:"])')
    .evaluateAll((all) => all.map((link) => link.getAttribute("href")?.split("#")[0] ?? ""));
  for (const link of links) {
    assert(existsSync(join("docs/ready", link)), link);
  }
  for (const file of ["kazu-key-labels.pdf", "kazu-tray.stl", "../flashing.md", "../build.md"]) {
    assert(links.includes(file), file);
  }
});

pageTest("printed with Build open, the page is the guide", async (context) => {
  const page = await openBuild(context);
  const printed = async (): Promise<string> => {
    await page.emulateMedia({ media: "print" });
    const text = await page.innerText("body");
    await page.emulateMedia({ media: "screen" });
    return text;
  };
  assert.match(await printed(), /VSS[^]*DIO/, "every guide, until one is chosen");
  for (const { board, wires, others } of GUIDES) {
    await choose(page, board);
    const text = await printed();
    assert.match(text, wires);
    assert.doesNotMatch(text, others);
    assert.doesNotMatch(text, /3 CoinS: Nim|書き込む|What do you have/);
  }
});

pageTest(
  "on the smallest phone, no guide is wider than the screen",
  async (context) => {
    const page = await openBuild(context);
    for (const language of ["en", "ja"]) {
      for (const { board } of GUIDES) {
        await choose(page, board);
        const panel = page.getByRole("tabpanel");
        const beyond = await panel.evaluate((each) => each.scrollWidth - each.clientWidth);
        assert.equal(beyond, 0, `${language} ${board}`);
      }
      await page.click("#language");
    }
  },
  { ...PHONE, viewport: { width: 320, height: 454 } },
);

pageTest("the page is under 1.1 MB, and carries no program twice", async (context) => {
  assert(statSync(join(BUILD, "kazu.html")).size < 1_100_000);
  const page = await openBuild(context);
  const images = JSON.parse(await page.innerHTML("#images")) as Image[];
  assert.equal(new Set(images.map(({ base64 }) => base64)).size, images.length);
  assert.deepEqual(images[0].files, ["kazu.hex"]);
});
