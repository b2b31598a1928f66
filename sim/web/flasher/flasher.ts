// Offers to put the firmware on an Arduino, or to download it.
import { offerFile } from "../page/dom";
import type { Phrase } from "../page/language";
import { isAndroid, whyNoPort } from "./advice";
import type { Board } from "./boards";
import { Failure } from "./failure";
import { imageNamed } from "./images";
import { TEXTS } from "./texts";
import { fitsEveryArduino, upload } from "./upload";
import { type State, View } from "./view";

function obstacleTo(board: Board): Phrase | undefined {
  const hex = imageNamed(board.file);
  if (hex === undefined || (board.hasBootloader && !fitsEveryArduino(hex))) {
    return TEXTS.noImage;
  }
  if (!board.hasBootloader) {
    return TEXTS.needsProgrammer;
  }
  return "serial" in navigator ? undefined : TEXTS.noSerial;
}

function idleState(board: Board): State {
  const obstacle = obstacleTo(board);
  const message = obstacle ?? (isAndroid() ? TEXTS.readyOnAndroid : TEXTS.ready);
  return {
    board,
    hasImage: obstacle !== TEXTS.noImage,
    canFlash: !obstacle,
    stage: "idle",
    message,
  };
}

/** Asked each time, since the last port may have been the wrong one, or be gone. */
export function choosePort(): Promise<SerialPort> {
  return navigator.serial.requestPort().catch((error: unknown) => {
    const forbidden = error instanceof DOMException && error.name === "SecurityError";
    throw new Failure(forbidden ? TEXTS.forbidden : whyNoPort());
  });
}

class Flasher {
  private readonly view = new View();
  private stopWork?: (why: Failure) => void;

  constructor(private state: State) {
    const { start, cancel, download, close, dialog } = this.view;
    start.addEventListener("click", () => void this.flash());
    cancel.addEventListener("click", () => this.cancel());
    download.addEventListener("click", () => this.download());
    close.addEventListener("click", () => dialog.close());
    const stayWhileWorking = (event: Event): void => {
      if (this.state.stage === "working") {
        event.preventDefault();
      }
    };
    dialog.addEventListener("cancel", stayWhileWorking);
    // A second Esc closes a dialog whatever it says.
    addEventListener("keydown", (event) => event.key === "Escape" && stayWhileWorking(event));
    addEventListener("beforeunload", stayWhileWorking);
  }

  open(board: Board): void {
    if (this.state.stage !== "working") {
      this.state = idleState(board);
      this.view.show(this.state);
      this.view.avrdude.open = !this.state.canFlash;
    }
    this.view.dialog.showModal();
    (this.state.canFlash ? this.view.start : this.view.download).focus();
  }

  private change(news: Partial<State>): void {
    this.state = { ...this.state, ...news };
    this.view.show(this.state);
  }

  private async flash(): Promise<void> {
    const hex = imageNamed(this.state.board.file);
    if (this.state.stage === "working" || !this.state.canFlash || hex === undefined) {
      return;
    }
    const cancelled = new Promise<never>((_, reject) => (this.stopWork = reject));
    this.change({ stage: "working", message: TEXTS.choosing, share: 0 });
    try {
      const port = await Promise.race([cancelled, choosePort()]);
      await upload(port, hex, (message, share) => this.change({ message, share }), cancelled);
      this.change({ stage: "done", message: TEXTS.done, share: 1 });
    } catch (error) {
      const { phrase, values } = error instanceof Failure ? error : new Failure(TEXTS.lost);
      this.change({ stage: "failed", message: phrase, values });
      this.view.avrdude.open ||= phrase === TEXTS.urboot || phrase === TEXTS.forbidden;
    }
  }

  private cancel(): void {
    const { message } = this.state;
    const hasWritten = message === TEXTS.writing || message === TEXTS.verifying;
    this.stopWork?.(new Failure(hasWritten ? TEXTS.cancelled : TEXTS.cancelledUnchanged));
    this.view.start.focus(); // Cancel is about to go
  }

  private download(): void {
    const { board } = this.state;
    offerFile(board.file, imageNamed(board.file) ?? "");
  }
}

let flasher: Flasher | undefined;

export function openFlasher(board: Board): void {
  (flasher ??= new Flasher(idleState(board))).open(board);
}
