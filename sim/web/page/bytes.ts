// Comparing, cutting up and gathering the bytes of a memory.

export function areEqual(one: ArrayLike<number>, other: ArrayLike<number>): boolean {
  return one.length === other.length && Array.from(one).every((byte, at) => byte === other[at]);
}

export function piecesOf(bytes: Uint8Array, size: number): Uint8Array[] {
  return Array.from({ length: bytes.length / size }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
}

export function joined(pieces: readonly Iterable<number>[]): Uint8Array {
  return Uint8Array.from(pieces.flatMap((piece) => [...piece]));
}

export async function readInPieces(
  length: number,
  size: number,
  read: (address: number) => Promise<number[]>,
): Promise<Uint8Array> {
  const bytes = new Uint8Array(length);
  for (let address = 0; address < length; address += size) {
    bytes.set(await read(address), address);
  }
  return bytes;
}
