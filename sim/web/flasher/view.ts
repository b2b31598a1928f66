// The flasher's dialog: its elements, and what they show in each state.
import { make, setText } from "../page/dom";
import { type Phrase, say } from "../page/language";
import { type Board, avrdudeLines } from "./boards";
import { TEXTS } from "./texts";

/** Each step costs a repaint. */
const BAR_STEPS = 64;

export interface State {
  board: Board;
  hasImage: boolean;
  canFlash: boolean;
  stage: "idle" | "working" | "done" | "failed";
  message: Phrase;
  values?: readonly string[];
  share?: number;
}

function button(className: string): HTMLButtonElement {
  return Object.assign(make("button", className), { type: "button" });
}

export class View {
  readonly start = button("start");
  readonly cancel = button("cancel");
  readonly download = button("download");
  readonly close = button("close");
  readonly avrdude = make("details", "");
  readonly dialog = Object.assign(make("dialog", ""), { id: "flasher" });

  private readonly title = Object.assign(make("h2", ""), { id: "flasher-title" });
  private readonly board = make("p", "board");
  private readonly status = Object.assign(make("p", ""), { id: "flasher-status", role: "status" });
  private readonly progress = make("progress", "");
  private readonly summary = make("summary", "");
  private readonly lines = make("pre", "");
  private readonly aboutLines = make("p", "");

  constructor() {
    this.avrdude.append(this.summary, this.lines, this.aboutLines);
    this.dialog.setAttribute("aria-labelledby", this.title.id);
    this.progress.setAttribute("aria-labelledby", this.status.id);
    this.dialog.append(
      make("div", "top", this.title, this.close),
      this.board,
      this.status,
      this.progress,
      make("div", "actions", this.start, this.cancel, this.download),
      this.avrdude,
    );
    document.body.append(this.dialog);
  }

  show(state: State): void {
    const { board, stage } = state;
    const working = stage === "working";
    setText(this.title, say(TEXTS.title));
    setText(this.board, say(board.name));
    setText(this.status, say(state.message, ...(state.values ?? [])));
    setText(this.start, say(TEXTS.start));
    setText(this.cancel, say(TEXTS.cancel));
    setText(this.download, say(TEXTS.download, board.file));
    setText(this.close, say(TEXTS.close));
    setText(this.summary, say(TEXTS.withAvrdude));
    setText(this.lines, avrdudeLines(board).join("\n\n"));
    setText(
      this.aboutLines,
      say(board.hasBootloader ? TEXTS.aboutArduinoLine : TEXTS.aboutUsbaspLines),
    );
    this.dialog.dataset.stage = stage;
    const share = Math.floor((state.share ?? 0) * BAR_STEPS) / BAR_STEPS;
    if (this.progress.position !== share) {
      this.progress.value = share;
    }
    this.start.hidden = this.progress.hidden = !state.canFlash;
    this.cancel.hidden = !working;
    this.download.hidden = working || !state.hasImage;
    this.avrdude.hidden = !state.hasImage;
    this.start.ariaDisabled = String(working); // `disabled` would drop the keyboard's focus
    this.close.disabled = working;
    if (stage === "failed") {
      this.start.scrollIntoView({ block: "nearest" }); // and with it the message, however long
    }
  }
}
