// The EEPROM in the browser's storage, with a shelf for every memory that has been replaced.
import { EEPROM_BYTES, erasedEeprom } from "../chip/eeprom";
import { knowsNothing, knowsTheSame } from "./save_format";
import { OrderedStorage, recall } from "./storage";

const KEY = "kazu.eeprom";
const DAMAGED_KEY = "kazu.eeprom.damaged";
const UNDO_KEY = "kazu.undo";
/** Followed by the time in ms. With a key for each, two tabs cannot drop each other's. */
const SHELF_PREFIX = "kazu.earlier.";

export interface Shelved {
  readonly replacedAtMs: number;
  readonly bytes: Uint8Array;
}

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes));
}

function decode(text: string | null | undefined): Uint8Array | undefined {
  try {
    const bytes = fromBase64(text ?? "");
    return bytes.length === EEPROM_BYTES ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export class Memory {
  /** The last `load` found something that is no memory, and set it aside. */
  wasDamaged = false;
  /** What was last saved as a file. If the storage has no room for its copy, it needs none. */
  exported: Uint8Array | undefined;

  private readonly storage = new OrderedStorage();
  /** What this tab last found in the storage, or put there. */
  private stored: string | null | undefined;
  private bytes = erasedEeprom();

  /** As far as the toy has saved it, in whichever tab. */
  get current(): Uint8Array {
    return this.changedElsewhere ? (decode(recall(KEY)) ?? erasedEeprom()) : this.bytes;
  }

  /** No toy has ever saved anything in this storage. */
  get isNew(): boolean {
    return recall(KEY) === null && !this.storage.failing;
  }

  get changedElsewhere(): boolean {
    return recall(KEY) !== this.stored;
  }

  /** Something is in this tab alone, and will go with it. */
  get unsafe(): boolean {
    return this.stored === undefined || this.storage.failing;
  }

  get shelf(): Shelved[] {
    const keys = this.storage.keys().filter((key) => key.startsWith(SHELF_PREFIX));
    return keys.flatMap((key) => {
      const bytes = decode(this.storage.get(key));
      const replacedAtMs = Number(key.slice(SHELF_PREFIX.length));
      return bytes && replacedAtMs ? [{ replacedAtMs, bytes }] : [];
    });
  }

  /** What Undo brings back. */
  get previous(): Uint8Array | undefined {
    return decode(this.storage.get(UNDO_KEY));
  }

  load(): Uint8Array {
    if (this.storage.withdraw(KEY)) {
      // Another tab's memory takes the place of one that could not be stored, which waits for room.
      this.putBack({ replacedAtMs: Date.now(), bytes: this.bytes });
    }
    this.stored = recall(KEY);
    const bytes = decode(this.stored);
    this.bytes = bytes ?? erasedEeprom();
    this.wasDamaged = Boolean(this.stored) && !bytes;
    if (this.stored && !bytes) {
      this.storage.set(DAMAGED_KEY, this.stored);
    }
    return this.bytes;
  }

  /** Stores the bytes if they have changed, unless another tab was first. */
  keep(bytes: Uint8Array): void {
    const changed = bytes.some((byte, address) => byte !== this.bytes[address]);
    if ((changed || this.storage.failing) && !this.changedElsewhere) {
      this.store(bytes);
    }
  }

  /** For a toy that stops. If another tab was first, what only this one knows goes on the shelf. */
  keepLast(bytes: Uint8Array): void {
    this.keep(bytes);
    if (!knowsTheSame(bytes, this.bytes)) {
      this.shelve(bytes);
    }
  }

  /** For when a tab has written out of turn: its memory goes on the shelf, and this one's back. */
  overrule(): void {
    if (this.shelve(this.current)) {
      this.stored = recall(KEY);
      this.store(this.bytes);
    }
  }

  /**
   * False, and nothing is replaced, if the storage has no room. Undo gets the memory before, unless
   * this only repeats the last replacement.
   */
  replace(before: Uint8Array, after: Uint8Array, isRepeat: boolean): boolean {
    const isSame = knowsTheSame(before, after);
    const isExported = this.exported !== undefined && knowsTheSame(before, this.exported);
    if (!(isSame || this.shelve(before) || isExported)) {
      return false;
    }
    this.store(after);
    if (this.stored && this.storage.failing) {
      this.store(before);
      return false;
    }
    if (!(isRepeat && isSame) && !this.setToLast(UNDO_KEY, before)) {
      this.forgetPrevious();
    }
    return true;
  }

  forgetPrevious(): void {
    this.storage.remove(UNDO_KEY);
  }

  /** Adds a memory to the earlier ones, unless it is blank or there. False if there is no room. */
  shelve(bytes: Uint8Array): boolean {
    const { shelf } = this;
    if (knowsNothing(bytes) || shelf.some((each) => knowsTheSame(each.bytes, bytes))) {
      return true;
    }
    const nowMs = Math.max(Date.now(), ...shelf.map(({ replacedAtMs }) => replacedAtMs + 1));
    return this.setToLast(`${SHELF_PREFIX}${nowMs}`, bytes);
  }

  remove({ replacedAtMs }: Shelved): void {
    this.storage.remove(`${SHELF_PREFIX}${replacedAtMs}`);
  }

  putBack({ replacedAtMs, bytes }: Shelved): void {
    this.storage.set(`${SHELF_PREFIX}${replacedAtMs}`, toBase64(bytes));
  }

  private store(bytes: Uint8Array): void {
    const text = toBase64(bytes);
    this.bytes = bytes.slice();
    this.storage.set(KEY, text);
    this.stored = this.storage.failing ? this.stored : text;
  }

  /**
   * Stores a copy so that it lasts as long as the toy's memory, or else returns false. Where none
   * is stored, all is in this tab alone, as the warning says, and so the copy may be too.
   */
  private setToLast(key: string, bytes: Uint8Array): boolean {
    this.storage.set(key, toBase64(bytes));
    return !(this.stored && this.storage.withdraw(key));
  }
}
