// The Rules tab: the player's card, turned to the game that is being played.
import { byId, make, verbatim } from "./dom";
import { itemWithId } from "./items";
import type { Place } from "./place";

export class Rules {
  private readonly panel = byId("rules");
  /** The name of the game that is open. */
  private game: string | undefined;

  constructor() {
    for (const heading of this.panel.querySelectorAll("h2")) {
      const [, title, game, rest] = /^(\d (\w+))(.*)/.exec(heading.textContent) ?? [];
      if (game) {
        heading.dataset.game = game;
        heading.replaceChildren(verbatim(make("span", "", title)), rest);
      }
    }
    this.turnToGame();
  }

  /** Leaving a game for the menu leaves the reader where they are. */
  follow({ kind, item }: Place): void {
    const game = kind === "game" || kind === "offer" ? itemWithId(item)?.name : undefined;
    if (game !== this.game) {
      this.game = game;
      this.turnToGame();
    }
  }

  /** Scrolls the panel alone: the page stays with the toy. */
  turnToGame(): void {
    for (const heading of this.panel.querySelectorAll("h2")) {
      const isOpen = heading.dataset.game === (this.game ?? "");
      heading.ariaCurrent = isOpen ? "true" : null;
      if (isOpen && heading.offsetParent) {
        this.panel.scrollTop =
          heading.offsetTop - parseFloat(getComputedStyle(heading).fontSize) / 2;
      }
    }
  }
}
