// Starts the Chromium that is on the PATH.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
} from "playwright-core";
import { BUILD } from "./built";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const PAGE_URL = pathToFileURL(join(BUILD, "kazu.html")).href;
export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 800 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 664 },
  hasTouch: true,
  isMobile: true,
};

/** The first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (found === undefined) {
    throw new Error(`none of these is on the PATH: ${names.join(", ")}`);
  }
  return found;
}

function program(): { executablePath: string; args: string[] } {
  return { executablePath: findProgram(...NAMES), args: ["--disable-gpu", "--disable-quic"] };
}

export function launch(): Promise<Browser> {
  return chromium.launch(program());
}

/** The contexts of `launch` are private windows, from which Chromium installs no app. */
export function launchWithProfile(
  folder: string,
  options: BrowserContextOptions,
): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, { ...program(), ...options });
}
