import { placeName, placesOf } from "@/games/cascade/places";
import { position } from "@/games/cascade/testing/position";
import { card, faceDown, flip, grid } from "./support/cascade";
import { expect, expectAccessible, newPerson, PHONE, test } from "./support/fixtures";
import { press, signUp } from "./support/forms";
import { openMatch, prompt, setHidden, startMatch } from "./support/table";

test.use({ steered: true });

async function startRun(site, layout, options = {}, device = {}) {
  const player = await site.player("Ann", device);
  const rulesetId = options.bonusMode === "select" ? "cascade-frenzy-1" : undefined;
  const { id } = await player.api.match.create.mutate({ game: "cascade", seats: 1, rulesetId });
  await site.steer("setState", { id, state: position(layout, options) });
  await openMatch(player.page, id);
  return { id, ...player };
}

/** Moves the server's clock on while the page is there, so that silence does not pause the run. */
async function passTime(site, { api, id }, milliseconds) {
  for (let left = milliseconds; left > 0; left -= 4000) {
    await site.steer("advance", Math.min(left, 4000));
    await api.match.seen.mutate({ id, revision: 0 });
  }
}

/** Flips every card of the commonest type, and stops. */
async function playBestChain(site, page, id) {
  const { columns } = await site.steer("peek", id);
  const groups = [..."ABCDE"].map((face) =>
    placesOf(columns).filter(({ column, row }) => columns[column][row] === face),
  );
  const best = groups.sort((a, b) => b.length - a.length)[0];
  const isAll = best.length === columns.flat().length;
  await flip(page, (best.length > 1 ? best : placesOf(columns).slice(0, 2)).map(placeName).join(" "));
  if (best.length < 2 || isAll) return;
  const answered = page.waitForResponse("**/match.move");
  await press(page, /^Stop and take/);
  await answered;
}

test("a visitor starts in one click, clears a level, and keeps the run and its best on signing up", async ({
  site,
}) => {
  const page = await site.visitor(PHONE);
  await page.goto("/");
  await page.waitForLoadState("networkidle");
  await press(page, "Play solo");
  await page.waitForURL(/\/m\//);
  await expect(page.locator("html[data-hydrated]")).toBeAttached();
  await press(page, "Start");
  await expect(faceDown(page)).toHaveCount(16);
  await expect(grid(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  const id = page.url().split("/").pop();
  while ((await site.steer("peek", id)).phase === "chain") await playBestChain(site, page, id);

  await expect(page.getByText("Level 1 cleared")).toBeVisible();
  await press(page, "Start level 2");
  await expect(faceDown(page)).toHaveCount(16);
  await press(page, "Pause");
  await press(page, "End the run");
  await press(page, "Yes, end the run");
  await expect(prompt(page)).toContainText(/A new personal best!.*at level 2\./);

  await page.getByRole("link", { name: "Sign up" }).click();
  await signUp(page, newPerson("Gus"));
  await expect(prompt(page)).toContainText("A new personal best!");
  await page.goto("/");
  await expect(page.getByRole("region", { name: "Personal bests" })).toContainText("Cascade Classic");
});

test("rows fall by the server's clock until the grid overflows", async ({ site }) => {
  const run = await startRun(site, "ABCABCA B C A");
  await passTime(site, run, 14_999);
  await flip(run.page, "a1");
  await expect(faceDown(run.page)).toHaveCount(9);
  await passTime(site, run, 1);
  await expect(faceDown(run.page)).toHaveCount(13);
  await expect(card(run.page, "a1")).toHaveAccessibleName(/heart/);
  await passTime(site, run, 15_000);
  await expect(prompt(run.page)).toContainText("The grid overflowed");
});

test("a hint shows every card until the server ends it", async ({ site }) => {
  const run = await startRun(site, "*A *B CA BC");
  await flip(run.page, "a1 b1");
  await expect(prompt(run.page)).toContainText("Look, and remember.");
  await expect(faceDown(run.page)).toHaveCount(0);
  await expectAccessible(run.page);
  await passTime(site, run, 5500);
  await expect(faceDown(run.page)).toHaveCount(6);
});

test("select scores the sets that were picked, by keyboard too", async ({ site }) => {
  const { page } = await startRun(site, "*AB *AB AC CD", { bonusMode: "select" });
  await flip(page, "a1 b1");
  await expect(prompt(page)).toContainText("Pick matching cards");
  await card(page, "a1").focus();
  for (const key of ["Enter", "ArrowRight", "Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(prompt(page)).toContainText("Your picks are worth 30. One more like the last makes 50.");
  await page.keyboard.press("s");
  await expect(faceDown(page)).toHaveCount(5);
  await expect(page.getByRole("definition").last()).toHaveText("40");
});

test("quick presses queue in order, and those behind a shift of the cards are dropped", async ({ site }) => {
  const { id, page, api } = await startRun(site, "ABC AC BA CB");
  let open = () => {};
  const slowLine = new Promise((resolve) => {
    open = resolve;
  });
  await page.route("**/match.move", (route) => slowLine.then(() => route.continue()));
  for (const name of ["a1", "b1", "c2", "d1", "a2"]) await card(page, name).click();
  await expect(faceDown(page)).toHaveCount(9);
  open();
  await expect(page.getByRole("definition").last()).toHaveText("30");
  await press(page, "Pause");
  await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
  const flips = (await api.match.log.query({ id })).filter(({ type }) => type === "flipped");
  expect(flips.map(placeName)).toEqual(["a1", "b1", "c2", "d1"]);
});

test("hiding the tab, reloading and losing the connection each leave the run paused, with no grid", async ({
  site,
}) => {
  const { page } = await startRun(site, "AB AC BC CA");
  await flip(page, "a1");
  const troubles = [
    () => setHidden(page, true).then(() => setHidden(page, false)),
    () => page.reload(),
    async () => {
      await page.context().setOffline(true);
      await expect(prompt(page)).toContainText("The connection is lost");
      await expect(page.getByRole("timer")).toBeHidden();
      await expect(page.getByRole("button", { name: /^(Stop|Pause)/ })).toBeHidden();
      await page.context().setOffline(false);
    },
  ];
  for (const trouble of troubles) {
    await trouble();
    await expect(prompt(page).getByRole("heading")).toHaveText("Paused");
    await expect(grid(page)).toBeHidden();
    await press(page, "Resume");
    await expect(card(page, "a1")).toHaveAccessibleName(/heart/);
  }
});

test("a versus match is won after a recap of the other's turn", async ({ site }) => {
  const { id, players } = await startMatch([await site.player("Ann", PHONE), await site.player("Bob")], {
    game: "cascade",
  });
  const { columns } = await site.steer("peek", id);
  const odd = placesOf(columns).find(({ column, row }) => columns[column][row] !== columns[0][0]);
  await openMatch(players[0].page, id);
  await flip(players[0].page, `a1 ${placeName(odd)}`);

  const { page } = players[1];
  await openMatch(page, id);
  await expect(faceDown(page)).toHaveCount(16);
  await press(page, "Play the recap");
  await expect(card(page, "a1")).toHaveAccessibleName(/^a1, (?!face down).*chosen/);
  await expect(prompt(page)).toContainText("Flip a card");
  await expectAccessible(page);
  const state = await site.steer("peek", id);
  await site.steer("setState", { id, state: { ...state, scores: [0, state.rules.target - 1] } });
  await playBestChain(site, page, id);
  await expect(prompt(page)).toContainText("You won");
  await expect(prompt(players[0].page)).toContainText(`${players[1].name} won`);
  await expect(page.getByRole("list", { name: "Final count" }).getByRole("heading").first()).toContainText("You");
  await site.mail.next(players[1].email, /^Cascade result/);
});

test("the rules page explains Cascade with pictures and its table of levels", async ({ site }) => {
  const page = await site.visitor(PHONE);
  await page.goto("/rules/cascade");
  await expect(page.getByRole("figure")).toHaveCount(5);
  await expect(page.getByRole("row", { name: "10 8 8 s 4% 600" })).toBeVisible();
  await expectAccessible(page);
});
