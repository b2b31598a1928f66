// Usage: inside_picture OUT.png
import { launch } from "./browser";
import { Player } from "./player";

/** The board is in a flat green, which packs better. */
const STYLE = ".still .mask { fill: #17593c } .still { box-shadow: none !important }";
/** Tall enough for Kenta's memory and his curve together. */
const WINDOW = { width: 1200, height: 940 };

async function main([path]: string[]): Promise<void> {
  const browser = await launch();
  const player = await Player.open(await browser.newContext({ locale: "en", viewport: WINDOW }));
  await player.openTab("inside");
  // Kenta is some twenty games into his training against Kazuko, and the toy shows his skill.
  await player.press("3 4 3 UP UP UP");
  await player.wait(1300);
  await player.press("DOWN");
  await player.sees("P. LOSt");
  await player.sees("LEArn *\\d+");
  await player.page.screenshot({ path, style: STYLE });
  await browser.close();
}

void main(process.argv.slice(2));
