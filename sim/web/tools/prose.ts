// The page's long texts, from the docs that have a second-level heading for each language.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { Marked, type RendererObject } from "marked";

export type Language = "English" | "日本語";

const CARD = "docs/card.md";
/** Where a release has the page, and so where its links start from. */
const PAGE_FOLDER = "docs/ready";

const WORDS = {
  English: { thisPage: "this page", enlarge: "Enlarge" },
  日本語: { thisPage: "このページ", enlarge: "拡大" },
};

function findSection(path: string, language: Language): string | undefined {
  const sections = readFileSync(path, "utf8").split(/^## /m);
  return sections.find((each) => each.startsWith(`${language}\n`));
}

export function isInBothLanguages(path: string): boolean {
  return findSection(path, "日本語") !== undefined;
}

/** With its headings a level higher. */
export function sectionOf(path: string, language: Language): string {
  const section = findSection(path, language);
  if (section === undefined) {
    throw new Error(`${path} has no heading "## ${language}"`);
  }
  return section.slice(language.length).replace(/^###/gm, "##");
}

function attribute(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
}

/** The Markdown is from a page in docs/. A link opens in another tab, so that the toy plays on. */
export function toHtml(markdown: string, language: Language): string {
  const words = WORDS[language];
  const renderer: RendererObject = {
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      if (href.endsWith("kazu.html")) {
        return words.thisPage;
      }
      if (href.startsWith("#")) {
        return text;
      }
      const target = /^https?:/.test(href) ? href : posix.relative(PAGE_FOLDER, `docs/${href}`);
      return `<a href="${attribute(target)}" target="_blank">${text}</a>`;
    },
    image: ({ href, text }) =>
      `<button type="button" class="picture"><img data-file="${attribute(href)}"
        alt="${attribute(text)}"><span>${words.enlarge}</span></button>`,
  };
  return new Marked({ renderer }).parse(markdown, { async: false });
}

export function rulesIn(language: Language): string {
  return toHtml(sectionOf(CARD, language), language);
}
