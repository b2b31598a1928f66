// The boards' programs, as the page carries them.
import MemoryMap from "nrf-intel-hex";
import type { Image } from "../flasher/images";

const ERASED = 0xff;

/** Takes each HEX file's text by its name, and keeps their order. */
export function packImages(hexes: Record<string, string>): Image[] {
  const filesByProgram = new Map<string, string[]>();
  for (const [file, hex] of Object.entries(hexes)) {
    const blocks = MemoryMap.fromHex(hex);
    const end = Math.max(...[...blocks].map(([address, bytes]) => address + bytes.length));
    const base64 = Buffer.from(blocks.slicePad(0, end, ERASED)).toString("base64");
    filesByProgram.set(base64, [...(filesByProgram.get(base64) ?? []), file]);
  }
  return [...filesByProgram].map(([base64, files]) => ({ files, base64 }));
}
