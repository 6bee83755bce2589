import { expect, type Locator, type Page } from "@playwright/test";
import { chooseFrom } from "../../test/support/matches";
import type { Player } from "./fixtures";
import { prompt } from "./table";

export const ANY_FACE = /(red|yellow|green|blue|rainbow) (DRAW|SWAP|FLIP|PILE|STEAL|TAKE|PEEK|MOVE)/;

export const board = (page: Page) => page.getByRole("grid", { name: "Board" });
export const cell = (page: Page, name: string) => board(page).getByRole("button", { name: new RegExp(`^${name},`) });
export const faceUp = (page: Page) =>
  board(page).getByRole("button", { name: /^\w+, (red|yellow|green|blue|rainbow)/ });

async function reveal(page: Page, index: number) {
  const before = await faceUp(page).count();
  const faceDown = board(page).getByRole("button", { name: /face down/, disabled: false });
  await faceDown.nth(index % (await faceDown.count())).click();
  await expect(faceUp(page)).toHaveCount(before + 1);
}

/** Makes the move that follows the reveals. `activate` presses a button, with the mouse unless it says otherwise. */
export async function decide(page: Page, turn: number, activate = (button: Locator) => button.click()) {
  const buttons = prompt(page);
  const pass = buttons.getByRole("button", { name: "Pass" });
  await expect(pass).toBeVisible();
  const score = buttons.getByRole("button", { name: /^Score/ });
  if (await score.isVisible()) return activate(score);
  const actions = await buttons.getByRole("button", { name: /^([A-Z]+$|Draw|Steal|Take|Flip|Pile|Swap)/ }).all();
  if (actions.length === 0) return activate(pass);
  const action = actions[turn % actions.length];
  const name = await action.innerText();
  await activate(action);
  if (/^[A-Z]+$/.test(name)) {
    await expect(buttons.getByRole("button", { name: "Back" })).toBeVisible();
    // The focus goes to each thing that is still to be chosen, and then to the button that commits.
    while (await buttons.getByRole("button", { name: /^Choose/ }).isVisible()) await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
  }
  if (!/^flip/i.test(name)) return;
  await expect(faceUp(page)).toHaveCount(3);
  await decide(page, turn, activate);
}

/** Plays a whole turn on the page: it scores when it can, and otherwise acts. */
export async function playTurn(page: Page, turn: number) {
  await expect(prompt(page)).toContainText("Reveal a tile.");
  await reveal(page, turn * 7);
  await reveal(page, turn * 3);
  await decide(page, turn);
  await expect(prompt(page).getByRole("heading")).toHaveText(/'s turn|bot plays|won|share the win/);
}

export async function moveByApi({ api }: Player, id: string, ...moves: object[]) {
  let match = await api.match.get.query({ id });
  for (const move of moves) match = await api.match.move.mutate({ id, version: match.version, move });
  return match;
}

export const REVEALS = [0, 1].map((cell) => ({ type: "reveal", cell }));
export const PASSED_TURN = [...REVEALS, { type: "pass" }];

/** Plays any game to its end, for the players in seat order. */
export async function finishByApi(players: Player[], id: string) {
  let match = await players[0].api.match.get.query({ id });
  while (match.turn !== null) {
    const { api } = players[match.turn];
    const move = chooseFrom(await api.match.legalMoves.query({ id }), match.version);
    match = await api.match.move.mutate({ id, version: match.version, move });
  }
}
