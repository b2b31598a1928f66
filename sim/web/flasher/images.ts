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

/** Unless the page was built without it. */
export function programNamed(file: string): Uint8Array | undefined {
  const image = carried().find(({ files }) => files.includes(file));
  return image && fromBase64(image.base64);
}

/** The same, as Intel HEX. */
export function imageNamed(file: string): string | undefined {
  const program = programNamed(file);
  return program && `${new MemoryMap([[0, program]]).asHexString()}\n`;
}
