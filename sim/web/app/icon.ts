// Usage: icon SIZE OUT.png
// Draws the app's icon: three lit coins on the board's green, as in the page's own icon.
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";

type Colour = readonly [red: number, green: number, blue: number];

const GREEN: Colour = [0x14, 0x52, 0x38];
const RED: Colour = [0xff, 0x4a, 0x32];
const GLINT: Colour = [0xff, 0xe3, 0xc4];
const OPAQUE = 0xff;

/** In parts of the icon's side. A phone may cut off all that is over 0.4 from the middle. */
const COIN_RADIUS = 0.135;
const COINS = [
  [0.5, 0.335],
  [0.33, 0.63],
  [0.67, 0.63],
];

function mix(under: Colour, over: Colour, share: number): Colour {
  const cover = Math.min(Math.max(share, 0), 1);
  const channel = (at: number): number => Math.round(under[at] + (over[at] - under[at]) * cover);
  return [channel(0), channel(1), channel(2)];
}

function colourAt(x: number, y: number, size: number): Colour {
  const distance = Math.min(...COINS.map(([left, top]) => Math.hypot(x - left, y - top)));
  const coin = mix(RED, GLINT, Math.max(0, 1 - distance / COIN_RADIUS) ** 2);
  const pixelsInside = (COIN_RADIUS - distance) * size;
  return mix(GREEN, coin, pixelsInside + 0.5);
}

const size = Number(process.argv[2]);
const icon = new PNG({ width: size, height: size });
for (let row = 0; row < size; row++) {
  for (let column = 0; column < size; column++) {
    const colour = colourAt((column + 0.5) / size, (row + 0.5) / size, size);
    icon.data.set([...colour, OPAQUE], 4 * (row * size + column));
  }
}
writeFileSync(process.argv[3], PNG.sync.write(icon, { colorType: 2, deflateStrategy: 0 }));
