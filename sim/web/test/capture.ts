// Usage: capture card OUT.pdf | capture picture OUT.png
import { launch } from "./browser";
import { Player } from "./player";

/** The board is in a flat green, which packs better. */
const PICTURE_STYLE = `.still .mask { fill: #17593c } .still { box-shadow: none !important }
  header, #shortcuts { display: none !important }`;
const PICTURE_WINDOW = { width: 810, height: 620 };

async function main([kind, path]: string[]): Promise<void> {
  const browser = await launch();
  const player = await Player.open(await browser.newContext({ locale: "en" }));
  if (kind === "card") {
    await player.page.pdf({ path, format: "A4" });
  } else {
    // The fourth round of a duel with EASy. The digits of each call that missed are crossed out.
    const absent = new Set<string>();
    await player.press("2 1 1 084 OK");
    for (const call of ["012", "345", "678", "901"]) {
      await player.press(`${call} OK`);
      const [, marks] = await player.sees(`${call} (.E.b)`);
      if (marks === "0E0b") {
        call.split("").forEach((digit) => absent.add(digit));
      }
      await player.press("OK");
      await player.wait(1000);
    }
    for (const digit of absent) {
      await player.click(`${digit}, not`);
    }
    await player.page.setViewportSize(PICTURE_WINDOW);
    const clip = { x: 0, y: 40, width: PICTURE_WINDOW.width, height: 520 }; // the toy alone
    await player.page.screenshot({ path, clip, style: PICTURE_STYLE });
  }
  await browser.close();
}

void main(process.argv.slice(2));
