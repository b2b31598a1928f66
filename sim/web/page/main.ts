// Starts the page, and ties its buttons and the tab's comings and goings to the toy.
import "./unfold";
import { ownProgram } from "../flasher/images";
import { mountInside } from "../inside/inside";
import { askForLastingStorage, offerApp } from "./app";
import { byId } from "./dom";
import { Guide } from "./guide";
import { Help } from "./help";
import { Keypad } from "./keypad";
import { offerLanguages } from "./language";
import { MemoryPanel } from "./memory_panel";
import { Narrator } from "./narrator";
import { placeOf } from "./place";
import { Rules } from "./rules";
import { Session } from "./session";
import { Sheet } from "./sheet";
import { Tabs } from "./tabs";
import { drawWhereabouts, offerImport } from "./whereabouts";

const help = new Help(byId("help-lines").textContent);
const sheet = new Sheet(help);
const guide = new Guide();
const rules = new Rules();
const session = new Session(ownProgram(), new Narrator(help, sheet), {
  told({ chip, frames }, news) {
    if (chip && news === "topic") {
      inside.noteScreen(chip.cpu.data);
    } else if (chip) {
      inside.noteSheet(chip.cpu.data, frames.sheet);
      const place = placeOf(frames.topic, help);
      if (place) {
        rules.follow(place);
        sheet.follow(place, frames.sheet);
      }
    }
  },
  switched() {
    sheet.pencil.follow(undefined, []);
    inside.startAnew();
    memoryPanel.notice.hide();
    drawMemory();
  },
  replaced: () => sheet.pencil.setAside(),
  pausedOrPlayed: () => inside.redraw(),
  stored() {
    askForLastingStorage();
    drawMemory();
  },
});
const inside = mountInside(byId("inside"), byId("inside-data").textContent, session.clock);
const memoryPanel = new MemoryPanel(session);
const tabs = new Tabs((name) => {
  inside.setInView(name === "inside");
  rules.turnToGame();
  drawMemory();
});
const keypad = new Keypad((key, closed) => {
  session.move(key, closed);
  if (closed) {
    memoryPanel.notice.hide();
  }
});

function drawMemory(): void {
  drawWhereabouts(session.memory);
  if (tabs.chosen === "memory") {
    memoryPanel.draw();
  }
}

// A tab that opens in the background leaves the toy where it is being played.
if (!document.hidden) {
  session.resume();
}
offerLanguages(() => {
  session.reword();
  guide.reword();
  rules.turnToGame();
  inside.redraw();
  drawMemory();
  memoryPanel.notice.draw();
});
tabs.start();
offerImport(() => tabs.open("memory"));
offerApp();
byId("print").addEventListener("click", () => print());

/** A page that has been left may still get events, and must not take the toy back for them. */
let isLeft = false;
document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    keypad.releaseAll();
    session.suspend();
  } else if (!isLeft) {
    session.resume();
  }
});
addEventListener("pagehide", () => {
  isLeft = true;
  keypad.releaseAll();
  session.close();
});
addEventListener("pageshow", ({ persisted }) => {
  isLeft = false;
  if (persisted) {
    session.resume();
  }
});
addEventListener("storage", ({ key }) => {
  if (!isLeft && (key === null || key.startsWith("kazu."))) {
    session.followOtherTabs();
    drawMemory();
  }
});
