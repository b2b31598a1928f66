// The Memory tab: Export, Import, Start as new and Undo, above the earlier memories.
import { erasedEeprom } from "../chip/eeprom";
import { TransferPanel } from "../transfer/panel";
import { byId, onSingleClick, setText } from "./dom";
import { type Phrase, TEXTS } from "./language";
import { contentsOf } from "./memory_contents";
import { offerMemoryFile, readMemoryFile } from "./memory_file";
import { Notice } from "./notice";
import { damagedSlotsIn, knowsTheSame } from "./save_format";
import type { Replace, Session } from "./session";
import { Shelf } from "./shelf";

export class MemoryPanel {
  readonly notice = new Notice();
  private readonly shelf: Shelf;
  private readonly arduino: TransferPanel;
  private readonly chooser = byId("file") as HTMLInputElement;
  private readonly undoButton = byId("undo") as HTMLButtonElement;
  /** What the last button put into the toy. Doing that twice over leaves Undo as it was. */
  private lastPut: Uint8Array | undefined = erasedEeprom();

  constructor(private readonly session: Session) {
    this.shelf = new Shelf(session.firmware, session.memory, (bytes, time) => {
      void this.replace(bytes, TEXTS.restored, time);
    });
    this.arduino = new TransferPanel(byId("transfer"), session, () => this.draw());
    onSingleClick(byId("export"), () => void this.exportFile());
    onSingleClick(byId("import"), () => this.chooser.click());
    onSingleClick(byId("erase"), () => void this.replace(erasedEeprom(), TEXTS.erased));
    onSingleClick(this.undoButton, () => void this.undo());
    this.chooser.addEventListener("change", () => void this.importChosenFile());
  }

  draw(): void {
    const { current, previous } = this.session.memory;
    setText(byId("contents"), contentsOf(current));
    this.undoButton.disabled = !previous;
    this.arduino.draw();
    this.shelf.draw();
  }

  /** Gives the toy this memory, and shows the report, or why not. True if the toy now has it. */
  async replace(bytes: Uint8Array, report: Phrase, ...values: string[]): Promise<boolean> {
    const isDone = await this.session.withMemory((_, replace) =>
      this.put(bytes, replace, report, ...values),
    );
    return isDone === true;
  }

  private put(bytes: Uint8Array, replace: Replace, report: Phrase, ...values: string[]): boolean {
    const isDone = replace(bytes, this.lastPut !== undefined && knowsTheSame(this.lastPut, bytes));
    this.lastPut = isDone ? bytes : this.lastPut;
    this.arduino.forgetAnswer();
    this.draw();
    this.notice.show(isDone ? report : TEXTS.noRoom, ...values);
    return isDone;
  }

  private exportFile(): Promise<void> {
    return this.session.withMemory((bytes) => {
      this.lastPut = undefined;
      this.session.memory.exported = bytes;
      offerMemoryFile(bytes);
    });
  }

  private undo(): Promise<void> {
    const { memory } = this.session;
    return this.session.withMemory((_, replace) => {
      if (memory.previous && this.put(memory.previous, replace, TEXTS.undone)) {
        memory.forgetPrevious();
      }
      this.draw();
    });
  }

  private async importChosenFile(): Promise<void> {
    const file = this.chooser.files?.item(0);
    if (!file) {
      return;
    }
    const result = await readMemoryFile(file);
    this.chooser.value = ""; // or choosing the same file again would be no change
    if (result instanceof Uint8Array) {
      const damaged = damagedSlotsIn(result);
      const report = damaged ? TEXTS.importedDamaged : TEXTS.imported;
      await this.replace(result, report, file.name, `${damaged}`);
    } else {
      this.notice.show(result, file.name, file.size.toLocaleString("en"));
    }
  }
}
