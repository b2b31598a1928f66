// Pencil marks belong to one game, and last as long as it does.
import assert from "node:assert/strict";
import { playOnKazuSim } from "./built";
import { pageTest } from "./page_test";
import { Player } from "./player";

pageTest("digits are crossed out and ringed, and the marks stay with the game", async (context) => {
  const player = await Player.open(context);
  await player.press("1");
  await player.click("0, not marked");
  assert.deepEqual(await player.marksAfter("123 OK"), ["0 crossed"]);
  await player.press("456");
  for (const name of ["7, not marked", "7, crossed out", "9, not", "9, crossed", "9, ringed"]) {
    await player.click(name);
  }
  await player.page.locator(".row .pencilled", { hasText: "2" }).click();
  const marks = ["2 crossed", "0 crossed", "7 ringed"];
  assert.deepEqual(await player.marksAfter("OK"), marks);
  await player.sees("456 H.b.");
  assert.deepEqual(await player.marksAfter("MENU"), []);
  assert.deepEqual(await player.marksAfter("1 OK"), marks);
  await player.reload();
  assert.deepEqual(await player.marksAfter(""), marks);

  await player.clickInMemory("Start as new");
  await player.wait(500);
  assert.deepEqual(await player.marksAfter("1 123 OK"), []);
  await player.click("Undo");
  assert.deepEqual(await player.marksAfter(""), marks);
});

pageTest("a new game has none, though its sheet is the same as the last one's", async (context) => {
  const player = await Player.open(context);
  // The same seed deals the same secrets in kazu-sim, which finds a call that both answer alike.
  const keysFor = (call: string): string[] => [`1 ${call} OK`, `MENU 1 2 DOWN OK`, `${call} OK`];
  const call = ["123", "456", "789", "012", "345", "678", "901", "234"].find((each) => {
    const script = keysFor(each).map((keys) => `press ${keys}\nwait 700\nshow\n`);
    const [first, , second] = playOnKazuSim(`wait 500\n${script.join("")}`).shows;
    return first.text === second.text;
  });
  assert(call);
  const [first, fresh, again] = keysFor(call);
  await player.marksAfter(first);
  const answer = await player.display();
  await player.click("7, not marked");
  assert.deepEqual(await player.marksAfter(fresh), []);
  await player.click("8, not marked");
  assert.deepEqual(await player.marksAfter(again), ["8 crossed"]);
  assert.equal(await player.display(), answer);
});

pageTest("they outlast the question whether to give up, if the game is kept", async (context) => {
  const player = await Player.open(context);
  await player.marksAfter("1 123 OK");
  await player.click("5, not marked");
  await player.marksAfter("MENU 1 2 DOWN");
  await player.sees("yES");
  assert(await player.page.getByRole("button", { name: "5, not marked" }).isDisabled());
  assert.deepEqual(await player.marksAfter("UP OK OK"), ["5 crossed"]);
});

pageTest("none are made at the menu, and none outlast a game that is not kept", async (context) => {
  const player = await Player.open(context);
  assert(await player.page.getByRole("button", { name: "5, not marked" }).isDisabled());
  await player.marksAfter("1");
  await player.click("5, not marked");
  await player.reload();
  assert.deepEqual(await player.marksAfter(""), ["5 crossed"]);
  assert.deepEqual(await player.marksAfter("MENU 1"), []);
});

pageTest("they outlast a reload just after a call, StAtS and a second tab", async (context) => {
  const player = await Player.open(context);
  await player.marksAfter("1 123 OK");
  await player.click("5, not marked");
  await player.tap("456 OK");
  await player.reload();
  assert.deepEqual(await player.marksAfter("MENU 5 DOWN MENU 1 OK"), ["5 crossed"]);
  const second = await Player.open(context);
  await second.click("6, not marked");
  assert.deepEqual(await second.marksAfter("789 OK"), ["5 crossed", "6 crossed"]);
  await second.page.goto("about:blank");
  await player.page
    .getByRole("alert")
    .filter({ hasText: "another tab" })
    .waitFor({ state: "detached" });
  assert.deepEqual(await player.marksAfter(""), ["5 crossed", "6 crossed"]);
});

pageTest("they outlast a retried safe and DEL in rEAd, but enter no other", async (context) => {
  const player = await Player.open(context);
  await player.marksAfter("7 9 OK");
  await player.click("5, not marked");
  await player.press("012 OK 013 OK 014 OK");
  await player.wait(1500);
  await player.sees("AnS ...");
  assert.deepEqual(await player.marksAfter("OK"), []);
  assert.deepEqual(await player.marksAfter("OK"), ["5 crossed"]);
  assert.deepEqual(await player.marksAfter("DEL UP OK"), []);

  await player.marksAfter("MENU 4 OK 01 OK");
  await player.click("6, not marked");
  assert.deepEqual(await player.marksAfter("DEL"), ["6 crossed"]);
  assert.equal(await player.page.locator(".row").count(), 0);
  assert.deepEqual(await player.marksAfter("DEL DEL 30 OK"), ["6 crossed"]);
  await player.wait(1000);
  await player.sees("In 1");
  assert.deepEqual(await player.marksAfter("OK"), []);
});

pageTest("they outlast a notice, a hint and the review, and end with the game", async (context) => {
  const player = await Player.open(context);
  const marksAllThrough = async (keys: string): Promise<void> => {
    assert.deepEqual(await player.marksAfter(keys), ["5 crossed"], keys);
    await player.wait(2000);
    assert.deepEqual(await player.marksAfter(""), ["5 crossed"], keys);
  };
  await player.marksAfter("8 1 1 OK 384 OK");
  await player.click("5, not marked");
  for (const keys of ["DEL", "012 OK", "DEL", "HINT"]) {
    await marksAllThrough(keys);
  }

  await player.marksAfter("MENU 2 4 1 123 OK 456 OK");
  await player.click("5, not marked");
  for (const keys of ["789 OK OK", "123 OK", "HINT"]) {
    await marksAllThrough(keys);
  }
  assert.deepEqual(await player.marksAfter("MENU 2 4 1 123 OK 456 OK 789 OK"), []);

  await player.marksAfter("MENU 4 OK 01 OK");
  await player.click("5, not marked");
  await marksAllThrough("HINT");
  await marksAllThrough("HINT");
});
