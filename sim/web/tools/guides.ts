// The Build tab's guides, from the pages of docs/ that the boards' descriptions name.
//
// A page in both languages is carried whole, and any other is linked to. In the former,
// <!-- flash button --> is the place of that button, and what stands between
// <!-- only for BOARD --> and <!-- end of only --> is shown for that board alone.
import { readFileSync } from "node:fs";
import { extname, posix } from "node:path";
import { readBoards } from "./boards";
import { type Language, isInBothLanguages, sectionOf, toHtml } from "./prose";

const PICTURE_TYPES: Partial<Record<string, string>> = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
const BUTTON_PLACE = "<!-- flash button -->";

const POINTERS = {
  English: (page: string) => `[The guide to this build](${page}) has its parts and wiring.`,
  日本語: (page: string) => `部品と配線は[作り方のページ](${page})（英語）にあります。`,
};

/** An empty one stands for the boards that have no guide. */
function guidePaths(): string[] {
  return [...new Set(readBoards().map(({ guide }) => guide))];
}

function isCarried(path: string): boolean {
  return path !== "" && isInBothLanguages(path);
}

function markdownOf(path: string, language: Language): string {
  if (!isCarried(path)) {
    return `${path && POINTERS[language](posix.relative("docs", path))}\n\n${BUTTON_PLACE}`;
  }
  const markdown = sectionOf(path, language);
  if (!markdown.includes(BUTTON_PLACE)) {
    throw new Error(`${path} has no "${BUTTON_PLACE}" under "## ${language}"`);
  }
  return markdown;
}

export function guidesIn(language: Language): string {
  const boards = readBoards();
  const guides = guidePaths().map((path) => {
    const ids = boards.filter(({ guide }) => guide === path).map(({ id }) => id);
    const markdown = markdownOf(path, language)
      .replace(BUTTON_PLACE, '<p class="flash-place"></p>')
      .replace(/<!-- only for (\S+) -->/g, '<div data-boards="$1">')
      .replaceAll("<!-- end of only -->", "</div>")
      .replace(/<!--.*?-->/g, "");
    return `<div class="guide" data-boards="${ids.join(" ")}">${toHtml(markdown, language)}</div>`;
  });
  return guides.join("\n");
}

function picturesOf(path: string): [name: string, url: string][] {
  const names = [...readFileSync(path, "utf8").matchAll(/!\[[^\]]*\]\(([^)]+)\)/g)];
  return names.map(([, name]) => {
    const type = PICTURE_TYPES[extname(name)];
    if (type === undefined) {
      throw new Error(`${path}: the page takes only SVG and PNG pictures, not ${name}`);
    }
    return [name, `data:${type};base64,${readFileSync(posix.join("docs", name), "base64")}`];
  });
}

/** Each picture of the guides as a data URL, by the name that they give it. */
export function guidePictures(): Record<string, string> {
  return Object.fromEntries(guidePaths().filter(isCarried).flatMap(picturesOf));
}
