// Offers to put the firmware on an Arduino, or to download it. The page only supplies a button.
import { offerFile, setText } from "../page/dom";
import { type Phrase, say } from "../page/language";
import { isAndroid, whyNoPort } from "./advice";
import { BOARDS, type Board, imageOf } from "./boards";
import { Failure } from "./failure";
import { TEXTS } from "./texts";
import { fitsEveryArduino, upload } from "./upload";
import { type State, View } from "./view";

function obstacleTo(board: Board): Phrase | undefined {
  const hex = imageOf(board);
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
function choosePort(): Promise<SerialPort> {
  return navigator.serial.requestPort().catch((error: unknown) => {
    const forbidden = error instanceof DOMException && error.name === "SecurityError";
    throw new Failure(forbidden ? TEXTS.forbidden : whyNoPort());
  });
}

class Flasher {
  private readonly view = new View();
  private state = idleState(BOARDS[0]);
  private stopWork?: (why: Failure) => void;

  constructor() {
    const { choices, start, cancel, download, close, dialog } = this.view;
    for (const { input, board } of choices) {
      input.addEventListener("change", () => this.choose(board));
    }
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

  open(): void {
    if (this.state.stage !== "working") {
      this.choose(this.state.board);
    }
    this.view.dialog.showModal();
    this.view.choices.find(({ input }) => input.checked)?.input.focus();
  }

  private choose(board: Board): void {
    this.state = idleState(board);
    this.view.show(this.state);
    this.view.avrdude.open = !this.state.canFlash;
  }

  private change(news: Partial<State>): void {
    this.state = { ...this.state, ...news };
    this.view.show(this.state);
  }

  private async flash(): Promise<void> {
    const hex = imageOf(this.state.board);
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
    offerFile(board.file, imageOf(board) ?? "");
  }
}

export function offerFlasher(button: HTMLElement): void {
  let flasher: Flasher | undefined;
  const label = (): void => setText(button, say(TEXTS.title));
  label();
  new MutationObserver(label).observe(document.documentElement, { attributeFilter: ["lang"] });
  button.addEventListener("click", () => (flasher ??= new Flasher()).open());
}
