// A row of the sheet as a button, with the secrets that were left before it and after it.
import { make, verbatim } from "../../page/dom";
import { say } from "../../page/language";
import { type Content, button, unseen } from "../drawing";
import { TEXTS } from "./texts";

export interface SheetRow {
  readonly index: number;
  /** As on the sheet, where a report has none. */
  readonly number: number | null;
  readonly text: string;
  readonly before: number;
  readonly after: number;
}

export function sheetRow(row: SheetRow, onClick: () => void, end: Content): HTMLButtonElement {
  const element = button(
    `${row.index}`,
    onClick,
    make("small", "", `${row.number ?? ""}`),
    verbatim(make("span", "code", row.text)),
    unseen(` ${say(TEXTS.secretsColumn)} `),
    make("span", "", `${row.before} → ${row.after}`),
    end,
  );
  element.className = "sheet-row";
  return element;
}

/** Picking a row makes the list above it grow or shrink, and the row is to stay under the finger. */
export function keepInPlace(element: HTMLElement, change: () => void): void {
  const { top } = element.getBoundingClientRect();
  change();
  element.closest(".inside")?.scrollBy(0, element.getBoundingClientRect().top - top);
}
