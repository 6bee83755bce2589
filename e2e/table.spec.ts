import { position } from "@/games/cascade/testing/position";
import { flip } from "./support/cascade";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { board, cell, faceUp, moveByApi, PASSED_TURN } from "./support/platypus";
import { openMatch, prompt, startMatch } from "./support/table";

test.use({ steered: true });

const seatPair = async (site) => [await site.player("Ann", PHONE), await site.player("Bob", PHONE)];

/** Opens a match for its first player, with `tiles` at A1 and B1, and reveals them. */
async function reveal(site, people, tiles, more = {}) {
  const { id, players } = await startMatch(people);
  const state = await site.steer("peek", id);
  const hands = [["DRAW:green", "FLIP:green"], ["TAKE:blue"]];
  const cells = [...tiles.map((tile) => [tile]), ...state.board.slice(2)];
  await site.steer("setState", { id, state: { ...state, board: cells, hands, ...more } });
  const [{ page }] = players;
  await openMatch(page, id);
  for (const name of ["A1", "B1"]) await cell(page, name).tap();
  await expect(prompt(page).getByRole("button", { name: "Pass" })).toBeVisible();
  return page;
}

test("an action takes one tap for each real choice, and one on the button that names it", async ({ site }) => {
  const people = await seatPair(site);
  const emptyHand = { hands: [[], ["TAKE:blue"]] };
  for (const [word, choices, button, told, more] of [
    ["DRAW", [], "Draw a tile", "You drew", emptyHand],
    ["STEAL", [], /^Steal from/, "You stole blue TAKE"],
    ["TAKE", ["B1"], "Take B1", "You took blue PILE from B1"],
    ["SWAP", ["green FLIP", "C2"], "Swap green FLIP with C2", "You swapped green FLIP"],
    ["FLIP", ["C2"], "Flip C2", "You flipped", emptyHand],
    ["TAKE", ["C2"], "Pile onto C2", "You piled"],
  ]) {
    const page = await reveal(site, people, [`${word}:red`, "PILE:blue"], more);
    for (const name of choices) await page.getByRole("button", { name: new RegExp(`^${name}`) }).tap();
    for (const part of [board(page), prompt(page)]) await expect(part).toBeInViewport({ ratio: 1 });
    await press(page, button);
    await expect(page.getByRole("log")).toContainText(told);
  }
});

test("with five players, the buttons to steal leave the hand in sight", async ({ site }) => {
  const people = [];
  for (const name of ["Ann", "Bartholomew", "Cleopatra", "Desdemona", "Ebenezer"])
    people.push(await site.player(name, PHONE));
  const hands = [["DRAW:green", "FLIP:green"], ["TAKE:blue"], ["TAKE:red"], ["TAKE:green"], ["TAKE:yellow"]];
  const page = await reveal(site, people, ["STEAL:red", "PILE:blue"], { hands });
  await press(page, "STEAL");
  const buttons = prompt(page).getByRole("button", { name: /^Steal from/ });
  await expect(buttons).toHaveCount(4);
  const hand = await page.getByRole("group", { name: "Your hand" }).boundingBox();
  expect(hand.y + hand.height).toBeLessThanOrEqual((await prompt(page).boundingBox()).y);
  await buttons.last().tap();
  await expect(page.getByRole("log")).toContainText("You stole");
});

test("the button says what a claim earns, and progress stands beside the score", async ({ site }) => {
  const piles = [["SWAP:green", "SWAP:green"], []];
  const page = await reveal(site, await seatPair(site), ["DRAW:red", "PILE:blue"], { piles });
  const own = page.getByRole("list", { name: "Scores" }).getByRole("listitem").first();
  await expect(own.getByRole("img", { name: "Towards trios and pairs: 2 of 3 green" })).toBeInViewport();
  await expectAccessible(page);
  await press(page, "Score +5, completes green");
  await expect(own).toContainText("7 points");
  await expect(own.getByRole("img", { name: "Towards trios and pairs: 1 of 3 red" })).toBeVisible();
});

test("a tap hurries one step and reveals nothing, and the speed is remembered", async ({ site }) => {
  const { id, players } = await startMatch(await seatPair(site));
  const [first, { page, api }] = players;
  await moveByApi(first, id, ...PASSED_TURN);
  await page.clock.install();
  await openMatch(page, id);
  await press(page, "Speed: Normal");
  await openMatch(page, id);
  await expect(page.getByRole("button", { name: "Speed: Fast" })).toBeInViewport();

  // With the page's clock stopped, only a tap can end a step.
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Play the recap");
  const tapBoard = () => cell(page, "F6").dispatchEvent("click");
  await expect(faceUp(page)).toHaveCount(1);
  await tapBoard();
  await expect(faceUp(page)).toHaveCount(2);
  await tapBoard();
  await expect(prompt(page)).toContainText("Reveal a tile.");
  expect((await api.match.get.query({ id })).version).toBe(PASSED_TURN.length);
  await expect.poll(async () => (await api.match.log.query({ id })).filter(({ face }) => face)).toEqual([]);
});

test("sound is off until it is asked for, is remembered, and rises along a chain", async ({ site }) => {
  const { page, api } = await site.player("Ann", PHONE);
  await page.addInitScript(() => {
    Object.assign(window, { notes: [], vibrations: 0 });
    navigator.vibrate = () => window.vibrations++;
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 500 && value < 700) window.notes.push(Math.round(value));
      return setValueAtTime.call(this, value, time);
    };
  });
  const startRun = async () => {
    const { id } = await api.match.create.mutate({ game: "cascade", seats: 1 });
    await site.steer("setState", { id, state: position("AB AC AB AC") });
    await openMatch(page, id);
  };
  const heard = () => page.evaluate(() => [window.notes, window.vibrations]);
  await startRun();
  await flip(page, "a1 b1");
  expect(await heard()).toEqual([[], 0]);
  await press(page, "Sound and vibration");
  await startRun();
  await expect(page.getByRole("button", { name: "Sound and vibration" })).toHaveAttribute("aria-pressed", "true");
  await flip(page, "a1 b1 c1");
  await expect.poll(heard).toEqual([[523, 587, 659], 3]);
});

test("a reaction takes two taps, and reaches the other player without scrolling", async ({ site }) => {
  const { id, players } = await startMatch(await seatPair(site));
  const [ann, bob] = players;
  for (const { page } of players) await openMatch(page, id);
  await expect(bob.page.getByRole("button", { name: "Chat" })).toBeInViewport();
  await press(ann.page, "Chat");
  await expectAccessible(ann.page);
  await press(ann.page, "Applaud");
  await expect(bob.page.getByText(`${ann.name}: 👏`)).toBeInViewport();
  await expect(ann.page.getByRole("region", { name: "Chat" })).toBeHidden();
  await press(bob.page, "Chat, 1 unread");
  await expect(bob.page.getByRole("list", { name: "Messages" })).toContainText("👏");
  await expect(bob.page.getByRole("button", { name: "Chat", exact: true })).toBeVisible();
});
