// The list of earlier memories, newest first.
import { byId, make, onSingleClick } from "./dom";
import { displayWith } from "./glimpse";
import { TEXTS, language, say } from "./language";
import type { Memory, Shelved } from "./memory";
import { contentsOf } from "./memory_contents";

export class Shelf {
  private readonly list = byId("shelf");
  /** By their times. Each keeps its row until the page is left, so that it can be put back. */
  private readonly removed = new Map<number, Shelved>();
  private readonly displays = new Map<number, string>();
  private listed = "";

  constructor(
    private readonly firmware: Uint8Array,
    private readonly memory: Memory,
    private readonly bringBack: (bytes: Uint8Array, time: string) => void,
  ) {}

  draw(): void {
    const { shelf } = this.memory;
    shelf.forEach(({ replacedAtMs }) => this.removed.delete(replacedAtMs));
    const listed = [language(), ...shelf.map((each) => each.replacedAtMs)];
    const all = [...shelf, ...this.removed.values()];
    byId("no-earlier").hidden = all.length > 0;
    if (listed.join() !== this.listed) {
      this.listed = listed.join();
      all.sort((one, other) => other.replacedAtMs - one.replacedAtMs);
      this.list.replaceChildren(...all.map((shelved) => this.rowOf(shelved)));
    }
  }

  private rowOf(shelved: Shelved): HTMLElement {
    const { replacedAtMs, bytes } = shelved;
    const time = new Date(replacedAtMs).toLocaleString(language());
    const isRemoved = this.removed.has(replacedAtMs);
    const restore = make("button", "", say(TEXTS.restore));
    restore.disabled = isRemoved;
    onSingleClick(restore, () => this.bringBack(bytes, time));
    const remove = make("button", "", say(isRemoved ? TEXTS.keep : TEXTS.remove));
    remove.id = `remove-${replacedAtMs}`;
    onSingleClick(remove, () => {
      this.removeOrKeep(shelved);
      document.getElementById(remove.id)?.focus();
    });
    const when = make("div", "aside", say(isRemoved ? TEXTS.removed : TEXTS.replacedAt, time));
    const about = make("div", "", when, this.displayOf(shelved), " ", contentsOf(bytes));
    return make("li", isRemoved ? "removed" : "", about, make("p", "buttons", restore, remove));
  }

  private displayOf({ replacedAtMs, bytes }: Shelved): HTMLElement {
    const text = this.displays.get(replacedAtMs) ?? displayWith(this.firmware, bytes);
    this.displays.set(replacedAtMs, text);
    return make("code", "", text);
  }

  private removeOrKeep(shelved: Shelved): void {
    if (this.removed.has(shelved.replacedAtMs)) {
      this.memory.putBack(shelved);
    } else {
      this.removed.set(shelved.replacedAtMs, shelved);
      this.memory.remove(shelved);
    }
    this.draw();
  }
}
