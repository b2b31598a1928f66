// Where the player is, as the firmware's topics tell it.
import type { Topic } from "../board/frames";
import type { Help } from "./help";
import { itemWithId } from "./items";

export interface Place {
  /** An offer is of an unfinished game, or of a safe. Tools are StAtS, SEtUP and the test. */
  readonly kind: "menu" | "offer" | "game" | "tools";
  /** The id of the menu's item. */
  readonly item: number;
  readonly topic: string;
}

/** These can show anywhere, and so tell nothing. */
const PASSING_TOPICS = ["thinking", "sound_switched", "low_battery"];
const OFFER_TOPICS = ["go_on", "fresh", "fresh_no", "fresh_yes", "choosing_safe"];

function kindOf(item: number, topic: string): Place["kind"] {
  const known = itemWithId(item);
  if (topic === "menu") {
    return "menu";
  }
  if (OFFER_TOPICS.includes(topic)) {
    return "offer";
  }
  return /^(?:stats|test)_/.test(topic) || (known && !known.firstPage) ? "tools" : "game";
}

export function placeOf(said: Topic | undefined, help: Help): Place | undefined {
  const topic = (said && help.nameOf(said)) ?? "general";
  return said && !PASSING_TOPICS.includes(topic)
    ? { kind: kindOf(said.item, topic), item: said.item, topic }
    : undefined;
}
