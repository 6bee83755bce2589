import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press, signIn } from "./support/forms";
import { ANY_FACE, board, cell, faceUp, moveByApi, PASSED_TURN, REVEALS } from "./support/platypus";
import { openMatch, prompt, setHidden, startMatch } from "./support/table";

async function table(site, options = {}, device = {}) {
  const { id, players } = await startMatch(
    [await site.player("Ann", device), await site.player("Bob", device)],
    options,
  );
  return { id, first: players[0], second: players[1] };
}

const facesInLog = async ({ api }, id) => (await api.match.log.query({ id })).filter(({ face }) => face).length;

/** Passes turns until the first seat has turned up a match, or none, as `hasMatch` asks. */
async function revealUntil({ id, first, second }, hasMatch) {
  for (let cell = 0; cell < 18; cell += 2) {
    const { view } = await moveByApi(first, id, { type: "reveal", cell }, { type: "reveal", cell: cell + 1 });
    const offersAction = ["flip", "pile", "swap", "take"].some((action) => view.choices[action]);
    if (hasMatch ? view.choices.score.length > 0 : offersAction) return true;
    await moveByApi(first, id, { type: "pass" });
    await moveByApi(second, id, ...PASSED_TURN);
  }
  return false;
}

async function tableAtDecision(site, hasMatch) {
  for (;;) {
    const seated = await table(site);
    if (!(await revealUntil(seated, hasMatch))) continue;
    await seated.first.api.match.seen.mutate({ id: seated.id, revision: 9999 });
    await openMatch(seated.first.page, seated.id);
    return seated;
  }
}

test("a reveal appears live and is told to a screen reader; under once it is then gone", async ({ site }) => {
  const { id, first, second } = await table(site, {}, PHONE);
  for (const { page } of [first, second]) await openMatch(page, id);
  await expect(prompt(second.page)).toContainText(`${first.name}'s turn`);
  for (const part of [board(first.page), first.page.getByRole("group", { name: "Your hand" }), prompt(first.page)]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }

  await cell(first.page, "B3").tap();
  await expect(second.page.getByRole("log")).toHaveText(new RegExp(`${first.name} revealed ${ANY_FACE.source} at B3`));
  await cell(first.page, "C1").tap();
  await expect(faceUp(second.page)).toHaveCount(2);
  await expectAccessible(first.page);

  await moveByApi(first, id, { type: "pass" });
  await expect(prompt(second.page)).toContainText("Your turn");
  await expect.poll(() => facesInLog(second, id)).toBe(0);
  await expect(board(second.page)).not.toContainText(/DRAW|SWAP|FLIP|PILE|STEAL|TAKE/);
  await second.page.getByText("Moves so far").click();
  await expect(second.page.getByRole("list", { name: /^Moves/ })).toContainText("revealed a tile at B3");
  await expect(second.page.getByRole("button", { name: "Watch again" })).toBeHidden();
});

test("hidden tiles are alike in the page, and no face but the hand's reaches it", async ({ site }) => {
  const { id, first } = await table(site);
  const html = await (await first.page.request.get(`/m/${id}`)).text();
  const { view } = await first.api.match.get.query({ id });
  expect([...new Set(html.match(/[A-Z]{4,5}:(red|yellow|green|blue|rainbow)/g))].sort()).toEqual([
    ...new Set(view.hand),
  ]);
  await openMatch(first.page, id);
  const backs = await board(first.page)
    .getByRole("button")
    .evaluateAll((cells) => cells.map(({ innerHTML }) => innerHTML.replace(/>[A-F]\d</, "><")));
  expect([backs.length, new Set(backs).size]).toEqual([36, 1]);
});

test("under recap the latest round can be watched again; under open, faces stay on the board", async ({ site }) => {
  for (const recall of ["recap", "open"]) {
    const { id, first, second } = await table(site, { recall });
    await moveByApi(first, id, ...PASSED_TURN);
    await openMatch(second.page, id);
    await press(second.page, "Skip");
    await expect(cell(second.page, "A1")).toHaveAccessibleName(recall === "open" ? /seen as/ : "A1, face down");
    await press(second.page, "Watch again");
    await expect(faceUp(second.page)).toHaveCount(2);
  }
});

test("a page that was hidden or offline catches up, with a recap", async ({ site }) => {
  const { id, first, second } = await table(site);
  await openMatch(second.page, id);
  await setHidden(second.page, true);
  await moveByApi(first, id, ...REVEALS);
  await setHidden(second.page, false);
  await expect(prompt(second.page)).toContainText("While you were away");
  expect(await facesInLog(second, id)).toBe(2);
  await press(second.page, "Skip");

  await second.page.context().setOffline(true);
  await expect(prompt(second.page)).toContainText("The connection is lost");
  await moveByApi(first, id, { type: "pass" });
  await second.page.context().setOffline(false);
  await expect(prompt(second.page)).toContainText("While you were away");
  await expect(faceUp(second.page)).toHaveCount(0);
  await press(second.page, "Play the recap");
  await expect(prompt(second.page)).toContainText("Reveal a tile.");
});

test("a double click reveals one tile, and a lost answer is asked for again", async ({ site }) => {
  const { id, first } = await table(site);
  await openMatch(first.page, id);
  await cell(first.page, "A1").dblclick();
  await expect(faceUp(first.page)).toHaveCount(1);
  await first.page.route("**/match.move", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const resent = first.page.waitForResponse("**/match.move");
  await cell(first.page, "B1").click();
  expect((await resent).status()).toBe(200);
  await expect(prompt(first.page).getByRole("button", { name: "Pass" })).toBeVisible();
  await expect(prompt(first.page).getByRole("alert")).toBeHidden();
  expect((await first.api.match.get.query({ id })).version).toBe(2);
});

test("a move made while signed out says that it was not saved, and signing in leads back", async ({ site }) => {
  const { id, first } = await table(site);
  await openMatch(first.page, id);
  await first.api.account.signOutEverywhere.mutate();
  await cell(first.page, "A1").click();
  await expect(prompt(first.page).getByRole("alert")).toContainText("your move was not saved");
  await first.page.getByRole("link", { name: "Sign in and come back" }).click();
  await signIn(first.page, first.name);
  await expect(prompt(first.page)).toContainText("Reveal a tile.");
});

test("passing while you could score asks first", async ({ site }) => {
  const { first } = await tableAtDecision(site, true);
  await press(first.page, "Pass");
  await press(first.page, "Go back");
  await expect(prompt(first.page).getByRole("button", { name: /^Score/ })).toBeVisible();
  await press(first.page, "Pass");
  await press(first.page, "Pass anyway");
  await expect(prompt(first.page)).toContainText("You passed.");
});

test("an action is explained, and can be left, before it is made", async ({ site }) => {
  const { id, first } = await tableAtDecision(site, false);
  const { version } = await first.api.match.get.query({ id });
  await prompt(first.page)
    .getByRole("button", { name: /^[A-Z]+$/ })
    .first()
    .click();
  await expect(prompt(first.page).getByRole("status")).toContainText(/sees? it|seen it|learn only/);
  await expectAccessible(first.page);
  await press(first.page, "Back");
  await expect(prompt(first.page)).toContainText("No match.");
  expect((await first.api.match.get.query({ id })).version).toBe(version);
});

test("arrow keys move around the board, and Enter and Space reveal", async ({ site }) => {
  const { id, first } = await table(site);
  await openMatch(first.page, id);
  await cell(first.page, "A1").focus();
  for (const key of ["ArrowUp", "ArrowDown", "ArrowRight", "Enter", "End", "ArrowRight", "Space"]) {
    await first.page.keyboard.press(key);
  }
  for (const name of ["B2", "F2"]) await expect(cell(first.page, name)).toHaveAccessibleName(ANY_FACE);
  await expect(cell(first.page, "F2")).toBeFocused();
});

test("the rules page marks the rulings and shows each ruleset's own numbers", async ({ site }) => {
  const page = await site.visitor(PHONE);
  await page.goto("/rules/platypus");
  await expect(page.getByRole("article")).toContainText("36 tiles lie face down");
  await expect(page.getByText("Ruling.", { exact: true })).toHaveCount(5);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Quick" }).click();
  await expect(page.getByRole("article")).toContainText("20 tiles lie face down");
});
