// Puts the page together in one file: markup, style, program, firmware, help, board and texts.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { bundle } from "./bundle";
import { drawBoard } from "./drawing";
import { guidePictures, guidesIn } from "./guides";
import { packImages } from "./images";
import { readPcb } from "./pcb";
import { rulesIn } from "./prose";

function read(path: string): string {
  return readFileSync(path, "utf8");
}

function jsonForScript(path: string): string {
  return JSON.stringify(JSON.parse(read(path))).replaceAll("<", "\\u003c");
}

/** Kazu's own, that of the library in the images, and that of each package in the page. */
function licences(): string {
  const { dependencies } = JSON.parse(read("sim/web/package.json")) as { dependencies: object };
  const others = Object.keys(dependencies).map(
    (name) => `${name}:\n${read(`sim/web/node_modules/${name}/LICENSE`)}`,
  );
  return [read("LICENSE"), read("licences/avr-libc.txt"), ...others].join("\n");
}

export async function assemblePage(
  helpFile: string,
  insideFile: string,
  hexFiles: string[],
): Promise<string> {
  const hexes = Object.fromEntries(hexFiles.map((hex) => [basename(hex), read(hex)]));
  const pieces: Record<string, string> = {
    licences: licences(),
    style: await bundle("sim/web/page/page.css", { minify: true }),
    program: await bundle("sim/web/page/main.ts", { minify: true }),
    images: JSON.stringify(packImages(hexes)),
    help: jsonForScript(helpFile),
    inside: jsonForScript(insideFile),
    board: drawBoard(readPcb(read("board/kazu/kazu.kicad_pcb"))),
    englishRules: rulesIn("English"),
    japaneseRules: rulesIn("日本語"),
    englishGuides: guidesIn("English"),
    japaneseGuides: guidesIn("日本語"),
    pictures: JSON.stringify(guidePictures()),
  };
  return read("sim/web/page/index.html").replace(
    /(?:\/\* )?\{\{(\w+)\}\}(?: \*\/)?/g,
    (_, name: string) => pieces[name],
  );
}
