// The tabs beside the toy, which work as in the ARIA pattern: Tab reaches the chosen one, and the
// arrows, Home and End choose another.
import { byId } from "./dom";
import { jump } from "./jump";

const NAMES = ["rules", "inside", "memory", "build"] as const;
export type TabName = (typeof NAMES)[number];

export class Tabs {
  chosen: TabName = NAMES[0];

  constructor(private readonly onChoice: (name: TabName) => void) {
    NAMES.forEach((name, at) => {
      const tab = byId(`tab-${name}`);
      tab.addEventListener("click", (click) => jump(click, () => this.open(name)));
      tab.addEventListener("keydown", (event) => this.type(event, at));
    });
    byId("to-rules").addEventListener("click", (click) => {
      jump(click, () => this.open("rules"));
      byId("rules").focus({ preventScroll: true });
    });
    byId("to-toy").addEventListener("click", (click) => jump(click, () => scrollTo(0, 0)));
  }

  /** Starts with the tab that was chosen before a reload, or else with the first. */
  start(): void {
    this.choose(NAMES.find((name) => name === history.state) ?? NAMES[0]);
  }

  /** Chooses a tab, and brings it into view. */
  open(name: TabName): void {
    this.choose(name);
    byId("beside").scrollIntoView();
  }

  private choose(name: TabName): void {
    if (name !== this.chosen) {
      history.replaceState(name, "");
    }
    this.chosen = name;
    this.draw();
    this.onChoice(name);
  }

  private type(event: KeyboardEvent, at: number): void {
    const moves: Partial<Record<string, number>> = {
      ArrowLeft: at - 1,
      ArrowRight: (at + 1) % NAMES.length,
      Home: 0,
      End: -1,
    };
    const name = NAMES.at(moves[event.key] ?? NAMES.length);
    if (name && !event.altKey && !event.metaKey) {
      event.preventDefault();
      this.choose(name);
      byId(`tab-${name}`).focus();
    }
  }

  /** A class hides the other panels, since `hidden` would keep the rules from being printed. */
  private draw(): void {
    for (const name of NAMES) {
      const isChosen = name === this.chosen;
      byId(`tab-${name}`).setAttribute("aria-selected", String(isChosen));
      byId(`tab-${name}`).tabIndex = isChosen ? 0 : -1;
      byId(name).classList.toggle("behind", !isChosen);
    }
  }
}
