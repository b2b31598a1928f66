// The secrets that are left: their count, every secret as a dot, and a list once they are few.
import { say } from "../../page/language";
import { make, verbatim } from "../../page/dom";
import { type Content, asPicture, dot, legend, paragraph, svg, tell, words } from "../drawing";
import { TEXTS } from "./texts";

const BLOCKS_ACROSS = 5;
const BLOCK_WIDTH = 63;
const GAP = 6;
const LABEL_HEIGHT = 14;
/** With no more than these, the dots that fit are ringed, or they would be hard to find. */
const FEW = 20;

/** A search as it stands after a row of the sheet, or before the first. */
export interface Stage {
  readonly all: readonly string[];
  /** The secrets that fitted before that row, and those that fit after it. */
  readonly before: readonly string[];
  readonly fitting: readonly string[];
  /** Its name. */
  readonly lastRow?: string;
}

function cross(x: number, y: number, arm: number): string {
  return `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
}

function dots(className: string, shapes: string[], width: number): SVGElement {
  return svg("path", { class: className, d: shapes.join(""), "stroke-width": width });
}

/** The dots stand in a block for each first digit. */
function drawField({ all, before, fitting }: Stage): SVGElement {
  const { length } = all[0];
  const perBlock = all.filter((secret) => secret.startsWith("9")).length;
  const across = length === 3 ? 9 : 21;
  const pitch = BLOCK_WIDTH / across;
  const blockHeight = LABEL_HEIGHT + (perBlock / across) * pitch;
  const corner = (block: number): [number, number] => [
    GAP / 2 + (block % BLOCKS_ACROSS) * (BLOCK_WIDTH + GAP),
    Math.floor(block / BLOCKS_ACROSS) * (blockHeight + GAP / 2),
  ];

  const [wasLeft, isLeft] = [new Set(before), new Set(fitting)];
  const [fits, back, justOut, longOut]: string[][] = [[], [], [], []];
  all.forEach((secret, index) => {
    const [left, top] = corner(Number(secret[0]));
    const place = index % perBlock;
    const x = left + ((place % across) + 0.5) * pitch;
    const y = top + LABEL_HEIGHT + (Math.floor(place / across) + 0.5) * pitch;
    if (isLeft.has(secret)) {
      (wasLeft.has(secret) ? fits : back).push(dot(x, y));
    } else if (wasLeft.has(secret)) {
      justOut.push(cross(x, y, pitch / 4));
    } else {
      longOut.push(dot(x, y));
    }
  });

  const blocks = [...new Set(all.map((secret) => secret[0]))].flatMap((digit) => {
    const [x, y] = corner(Number(digit));
    const height = blockHeight - LABEL_HEIGHT + 2;
    return [
      svg("text", { x, y: y + LABEL_HEIGHT - 4 }, digit.padEnd(length, "?")),
      svg("rect", { x: x - 1, y: y + LABEL_HEIGHT - 1, width: BLOCK_WIDTH + 2, height, rx: 2 }),
    ];
  });
  const size = `${BLOCKS_ACROSS * (BLOCK_WIDTH + GAP)} ${2 * (blockHeight + GAP)}`;
  const width = fitting.length <= FEW ? 6 : pitch * 0.84;
  const field = svg(
    "svg",
    { class: "field", viewBox: `0 0 ${size}` },
    ...blocks,
    dots("long-out", longOut, pitch / 3.5),
    dots("just-out", justOut, pitch / 6),
    dots("halo", fitting.length <= FEW ? [...fits, ...back] : [], 13),
    dots("fits", fits, width),
    dots("back", back, width),
  );
  return asPicture(field, tell(TEXTS.fieldPicture, all.length, fitting.length));
}

function drawLegend({ before, fitting }: Stage, lastRow: string): HTMLElement {
  const item = (shape: SVGElement, meaning: string): [Element, string] => [
    svg("svg", { class: "field", viewBox: "0 0 10 10" }, shape),
    meaning,
  ];
  const wasLeft = new Set(before);
  const someAreBack = fitting.some((secret) => !wasLeft.has(secret));
  return legend(
    item(dots("fits", [dot(5, 5)], 6), say(TEXTS.fits)),
    ...(someAreBack ? [item(dots("back", [dot(5, 5)], 6), tell(TEXTS.broughtBack, lastRow))] : []),
    item(dots("just-out", [cross(5, 5, 2)], 1.2), tell(TEXTS.justOut, lastRow)),
    item(dots("long-out", [dot(5, 5)], 2.5), say(TEXTS.longOut)),
  );
}

export function drawCount({ all, fitting, lastRow }: Stage): HTMLElement {
  const ofAll = lastRow
    ? tell(TEXTS.ofAllAfter, all.length, lastRow)
    : tell(TEXTS.ofAll, all.length);
  return make("p", "headline", make("strong", "", `${fitting.length}`), ...words(` ${ofAll}`));
}

export function drawSecrets(stage: Stage, mostListed: number): Content[] {
  const { fitting, lastRow } = stage;
  const isListed = fitting.length > 0 && fitting.length <= mostListed;
  const list = verbatim(make("p", "list code", fitting.join(" ")));
  list.tabIndex = 0;
  list.setAttribute("role", "group");
  list.setAttribute("aria-label", say(TEXTS.list));
  return [
    drawCount(stage),
    drawField(stage),
    lastRow !== undefined && drawLegend(stage, lastRow),
    paragraph("aside", say(TEXTS.aboutField)),
    fitting.length === 0 && paragraph("answer weak", say(TEXTS.noneFits)),
    isListed && make("h3", "", say(TEXTS.list)),
    isListed && list,
  ];
}
