import { position } from "@/games/cascade/testing/position";
import { card, flip } from "./support/cascade";
import { expect, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { cell, faceUp, moveByApi, PASSED_TURN, REVEALS } from "./support/platypus";
import { openMatch, prompt, startMatch } from "./support/table";

test.use({ steered: true });

const HOUR = 3_600_000;

const startPair = async (site, options, device) =>
  startMatch([await site.player("Ann", device), await site.player("Bob", device)], options);

test("a clock follows the server, time is given once and after a question, and a vacation is shown", async ({
  site,
}) => {
  const { id, players } = await startPair(site, { turnSeconds: 2 * 3600 }, PHONE);
  const [mover, { page }] = players;
  await page.clock.setSystemTime(Date.now() - 400 * HOUR);
  await openMatch(page, id);
  const clock = prompt(page).locator("time").last();
  await expect(clock).toHaveText("2 h");

  await page.getByText("Players and time").click();
  await press(page, "Give more time");
  await expect(page.getByRole("dialog")).toContainText(`Give ${mover.name} more time?`);
  await expect(clock).toHaveText("2 h");
  await press(page, "Yes, give more time");
  await expect(clock).toHaveText("4 h");
  await expect(page.getByRole("button", { name: "Give more time" })).toBeHidden();

  await mover.api.settings.startVacation.mutate({ days: 3 });
  await expect(prompt(page)).toContainText(`${mover.name} is on vacation, so their clock stands still until`);
});

test("a ready check tells each player what is needed, and by when", async ({ site }) => {
  const { id, players } = await startPair(site, { turnSeconds: 600 });
  const [first, second] = players;
  await first.api.match.ready.mutate({ id });
  for (const { page } of players) await openMatch(page, id);
  await expect(prompt(first.page)).toContainText(new RegExp(`waits for ${second.name}.*cancelled and nobody loses`));
  await expect(prompt(second.page).getByRole("heading")).toHaveText("Are you ready?");
  await expect(prompt(second.page)).toContainText(/Say so by .*\d.*, or the match is cancelled/);
  await press(second.page, "I am ready");
  await expect(prompt(second.page).getByRole("heading")).toHaveText(`${first.name}'s turn`);
});

test("a claim that would be refused is not offered", async ({ site }) => {
  const { id, players } = await startPair(site);
  const state = await site.steer("peek", id);
  const board = [["DRAW:red"], ["DRAW:blue"], ...state.board.slice(2)];
  await site.steer("setState", { id, state: { ...state, board, hands: [["TAKE:red"], ["TAKE:blue"]] } });
  const [{ page }] = players;
  await openMatch(page, id);
  for (const name of ["A1", "B1"]) await cell(page, name).click();
  await expect(prompt(page).getByRole("button", { name: "Score +2" })).toBeEnabled();
  await cell(page, "A1").click();
  await expect(prompt(page).getByRole("button", { name: /^Choose tiles that match/ })).toBeDisabled();
  await expect(prompt(page).getByRole("button", { name: /^Score/ })).toBeHidden();
});

test("open recall keeps a Cascade card faintly on the grid, where it has fallen to", async ({ site }) => {
  const { id, players } = await startPair(site, { game: "cascade", recall: "open" });
  await site.steer("setState", { id, state: position("ABCD ACDE BCDE CDEB", { players: 2 }) });
  const [{ page }] = players;
  await openMatch(page, id);
  await flip(page, "a1 b1 a2");
  await expect(card(page, "a1")).toHaveAccessibleName("a1, face down, seen as bolt");
  await expect(card(page, "a1").locator("svg")).toHaveCount(1);
  await expect(card(page, "a2")).toHaveAccessibleName("a2, face down");
});

test("after a restore, an open page shows the restored match and can move in it", async ({ site }) => {
  const { id, players } = await startPair(site);
  const backup = await site.steer("copyMatch", id);
  const [first] = players;
  await openMatch(first.page, id);
  await moveByApi(first, id, ...REVEALS);
  await expect(faceUp(first.page)).toHaveCount(2);
  await first.page.context().setOffline(true);
  await site.steer("restoreMatch", backup);
  const reloaded = first.page.waitForEvent("load");
  await first.page.context().setOffline(false);
  await reloaded;
  await expect(prompt(first.page)).toContainText("Reveal a tile.");
  await expect(faceUp(first.page)).toHaveCount(0);
  expect((await moveByApi(first, id, ...PASSED_TURN)).version).toBe(3);
});

test("a guest without a name is asked for one where others read it", async ({ site }) => {
  const ann = await site.player("Ann");
  const { id, inviteCode } = await ann.api.match.create.mutate({ game: "platypus", seats: 2 });
  const page = await site.visitor(PHONE);
  await page.goto("/");
  await expect(page.locator("html[data-hydrated]")).toBeAttached();
  await press(page, "Play solo");
  await page.waitForURL(/\/m\//);
  await page.request.post("/api/trpc/match.join", { data: { inviteCode }, headers: { origin: site.url } });
  await openMatch(ann.page, id);
  await openMatch(page, id);
  await page.locator("input[name=name]").fill("Gus");
  await page.keyboard.press("Enter");
  await expect(ann.page.getByRole("list", { name: "Scores" })).toContainText("Gus");
});

test("a daily run is warned of midnight, and told when midnight has ended it", async ({ site }) => {
  const { name, page, api } = await site.player("Ann", PHONE);
  await site.steer("confirm", name);
  const { now } = await api.match.create.mutate({ game: "platypus", seats: 2 });
  await site.steer("advance", 48 * HOUR - (Date.parse(now) % (24 * HOUR)) - 600_000);
  const { id } = await api.match.playDaily.mutate();
  await openMatch(page, id);
  await expect(page.getByText("Midnight UTC is near")).toBeVisible();
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await press(page, "Pause");
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  await site.steer("advance", 660_000);
  await press(page, "Resume");
  await expect(prompt(page).getByRole("heading")).toHaveText("The challenge closed");
});

test("a match at its move limit offers resigning in place of the board", async ({ site }) => {
  const { id, players } = await startPair(site, {}, PHONE);
  const { page } = players[0];
  await site.steer("restoreMatch", { id, version: 20_000 });
  await page.goto(`/m/${id}`);
  await expect(page.getByRole("heading", { name: "This match is out of moves" })).toBeVisible();
  await expect(cell(page, "A1")).toHaveCount(0);
  await expect(page.locator("html[data-hydrated]")).toBeAttached();
  await press(page, /^Resign/);
  await press(page, "Yes, resign");
  await expect(page.getByRole("heading", { name: "This match is out of moves" })).toHaveCount(0);
  expect(await players[1].api.match.get.query({ id })).toMatchObject({ status: "finished" });
});
