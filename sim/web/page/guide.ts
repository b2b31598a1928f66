// The Build tab: it asks what you have, and shows that board's guide with the button that flashes it.
import { BOARDS, type Board } from "../flasher/boards";
import { openFlasher } from "../flasher/flasher";
import { TEXTS } from "../flasher/texts";
import { byId, make, setText } from "./dom";
import { language, say } from "./language";

export class Guide {
  private readonly panel = byId("build");
  private readonly button = byId("flash");
  private readonly choices = BOARDS.map((board) => ({ board, name: make("span", "") }));
  private board: Board | undefined;

  constructor() {
    for (const { board, name } of this.choices) {
      const radio = { type: "radio", name: "board", value: board.id };
      const input = Object.assign(make("input", ""), radio);
      input.addEventListener("change", () => this.choose(board));
      byId("boards").append(make("label", "", input, name));
    }
    this.button.addEventListener("click", () => this.board && openFlasher(this.board));
    this.showPictures();
  }

  reword(): void {
    for (const { board, name } of this.choices) {
      setText(name, say(board.name));
    }
    setText(this.button, say(TEXTS.title));
    this.placeButton();
  }

  private choose(board: Board): void {
    this.board = board;
    for (const text of this.panel.querySelectorAll<HTMLElement>("[data-boards]")) {
      text.hidden = !text.matches(`[data-boards~="${board.id}"]`);
    }
    this.placeButton();
  }

  private placeButton(): void {
    const guide = `article[lang=${language()}] .guide:not([hidden])`;
    this.panel.querySelector(`${guide} .flash-place`)?.append(this.button);
  }

  /** Both languages show the same pictures, which the page carries once. */
  private showPictures(): void {
    const sources = JSON.parse(byId("pictures").textContent) as Record<string, string>;
    const viewer = byId("viewer") as HTMLDialogElement;
    for (const picture of this.panel.querySelectorAll("img")) {
      picture.src = sources[picture.dataset.file ?? ""];
      picture.closest("button")?.addEventListener("click", () => {
        byId("enlarged").replaceChildren(picture.cloneNode());
        viewer.showModal();
      });
    }
    viewer.addEventListener("click", () => viewer.close());
  }
}
