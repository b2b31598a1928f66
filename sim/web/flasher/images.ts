// The programs that the page carries, for its own toy and for real ones.
import MemoryMap from "nrf-intel-hex";
import { byId } from "../page/dom";
import { fromBase64 } from "../page/memory";

/** A program is carried once, with the name of each HEX file that holds it. */
export interface Image {
  files: string[];
  base64: string;
}

function carried(): Image[] {
  return JSON.parse(byId("images").textContent) as Image[];
}

/** The default board's, which is the first. */
export function ownProgram(): Uint8Array {
  return fromBase64(carried()[0].base64);
}

/** As Intel HEX, unless the page was built without it. */
export function imageNamed(file: string): string | undefined {
  const image = carried().find(({ files }) => files.includes(file));
  return image && `${new MemoryMap([[0, fromBase64(image.base64)]]).asHexString()}\n`;
}
