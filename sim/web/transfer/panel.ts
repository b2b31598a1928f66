// The Memory tab's two buttons for an Arduino, with their progress and their answer.
import { Failure, isFailure } from "../flasher/failure";
import { choosePort } from "../flasher/flasher";
import { TEXTS as FLASHERS } from "../flasher/texts";
import { make, onSingleClick, setLabel, setText } from "../page/dom";
import { type Phrase, say } from "../page/language";
import { isBlank, isToysMemory } from "../page/save_format";
import type { Session } from "../page/session";
import { isHalfRestored } from "./stages";
import { TEXTS } from "./texts";
import { type Outcome, Transfer } from "./transfer";

type Job = (transfer: Transfer, port: SerialPort) => Promise<Phrase[]>;

/** The flasher's own words would send the person to its button. */
function inOwnWords(error: unknown): Failure {
  if (!(error instanceof Failure) || isFailure(error, FLASHERS.lost)) {
    return new Failure(TEXTS.lost);
  }
  return isFailure(error, FLASHERS.urboot) ? new Failure(TEXTS.urboot) : error;
}

function remarksOn({ found, mended, lacksPages }: Outcome): Phrase[] {
  if (lacksPages) {
    return [TEXTS.lacksPages];
  }
  return mended || isHalfRestored(found) ? [TEXTS.finished] : [];
}

export class TransferPanel {
  private readonly fetchButton = make("button", "fetch");
  private readonly sendButton = make("button", "send");
  private readonly cancelButton = make("button", "cancel");
  private readonly progress = make("progress", "");
  private readonly status = make("p", "");
  private transfer: Transfer | undefined;
  private phrases: Phrase[] = [];
  private values: readonly string[] = [];

  /** `onShelved` is called when the earlier memories may have changed. */
  constructor(
    private readonly box: HTMLElement,
    private readonly session: Session,
    private readonly onShelved: () => void,
  ) {
    const { fetchButton, sendButton, cancelButton, progress, status } = this;
    status.setAttribute("role", "status");
    box.append(make("p", "buttons", fetchButton, sendButton, cancelButton), progress, status);
    onSingleClick(fetchButton, () => void this.run(fetchButton, this.fetch.bind(this)));
    onSingleClick(sendButton, () => void this.run(sendButton, this.send.bind(this)));
    onSingleClick(cancelButton, () => this.transfer?.cancel());
    addEventListener("beforeunload", (event) => this.transfer && event.preventDefault());
  }

  draw(): void {
    const isWorking = this.transfer !== undefined;
    setText(this.fetchButton, say(TEXTS.fetch));
    setText(this.sendButton, say(TEXTS.send));
    setText(this.cancelButton, say(FLASHERS.cancel));
    setText(this.status, this.phrases.map((phrase) => say(phrase, ...this.values)).join(" "));
    setLabel(this.progress, this.status.textContent);
    this.fetchButton.disabled = this.sendButton.disabled = isWorking;
    this.cancelButton.hidden = this.progress.hidden = !isWorking;
    this.box.classList.toggle("working", isWorking);
  }

  /** The last answer no longer holds once the memory has been replaced again. */
  forgetAnswer(): void {
    if (!this.transfer) {
      this.show([]);
    }
  }

  private show(phrases: Phrase[], values: readonly string[] = []): void {
    [this.phrases, this.values] = [phrases, values];
    this.draw();
  }

  private async run(button: HTMLElement, job: Job): Promise<void> {
    if (!("serial" in navigator)) {
      this.show([TEXTS.noSerial]);
      return;
    }
    const report = (doing: Phrase, share: number): void => {
      this.progress.value = share;
      this.show([doing]);
    };
    const transfer = (this.transfer = new Transfer(report));
    report(FLASHERS.choosing, 0);
    this.cancelButton.focus();
    try {
      this.show(await job(transfer, await Promise.race([transfer.stopped, choosePort()])));
    } catch (error) {
      const { phrase, values } = inOwnWords(error);
      this.show([phrase], values);
    }
    const hadFocus = document.activeElement === this.cancelButton;
    this.transfer = undefined;
    this.draw();
    if (hadFocus) {
      button.focus();
    }
  }

  private async fetch(transfer: Transfer, port: SerialPort): Promise<Phrase[]> {
    const outcome = await transfer.run(port, (found) => found);
    const { found } = outcome;
    if (transfer.isCancelled || isHalfRestored(found)) {
      return [transfer.isCancelled ? FLASHERS.cancelledUnchanged : TEXTS.halfRestored];
    }
    if (isBlank(found) || !isToysMemory(found)) {
      return [TEXTS.nothingSaved, ...remarksOn(outcome)];
    }
    const isDone = await this.session.withMemory((_, replace) => replace(found, false));
    if (!isDone) {
      throw new Failure(isDone === false ? TEXTS.noRoom : TEXTS.otherTab);
    }
    return [TEXTS.fetched, ...remarksOn(outcome)];
  }

  private async send(transfer: Transfer, port: SerialPort): Promise<Phrase[]> {
    const wanted = await this.session.withMemory((bytes) => bytes.slice());
    if (!wanted) {
      throw new Failure(TEXTS.otherTab);
    }
    const outcome = await transfer.run(port, (found) => {
      this.shelve(found);
      return wanted;
    });
    return [TEXTS.sent, ...remarksOn(outcome)];
  }

  private shelve(found: Uint8Array): void {
    const { memory } = this.session;
    if (!isToysMemory(found)) {
      memory.putBack({ replacedAtMs: Date.now(), bytes: found }); // another program's data
    }
    if (!(isHalfRestored(found) || memory.shelve(found)) || memory.unsafe) {
      throw new Failure(TEXTS.noRoom);
    }
    this.onShelved();
  }
}
