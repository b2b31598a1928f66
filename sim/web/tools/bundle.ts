// Bundles TypeScript with avr8js, the boards, the pin map and the items of the menu.
import { readFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import type { Item } from "../page/items";
import { readBoards, readPins } from "./boards";
import { decoderTable } from "./decoder";

/** Those with an id of their own. A user's game gets one only when an image is made. */
function readMenuItems(): Item[] {
  const header = readFileSync("firmware/core/items.h", "utf8");
  const items = header.matchAll(/ITEM\("\d (.+?)",[^)]*?\.id = (\d+)(?:, \.first_page = (\d+))?/g);
  return [...items].map(([, name, id, page]: (string | undefined)[]) => ({
    name: name ?? "",
    id: Number(id),
    firstPage: page === undefined ? undefined : Number(page),
  }));
}

export async function bundle(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    target: "es2022",
    charset: "utf8",
    mainFields: ["module", "main"],
    conditions: ["module"],
    define: {
      BOARD_LIST: JSON.stringify(readBoards()),
      PIN_MAP: JSON.stringify(readPins()),
      MENU_ITEMS: JSON.stringify(readMenuItems()),
    },
    plugins: [decoderTable],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}
