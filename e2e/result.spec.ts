import { beatGoldfish, hasClearedLevel, playWell, skilledPlayer } from "../test/support/skilled-play";
import { examine } from "./support/examine";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { openMatch, prompt, startMatch } from "./support/table";

test.use({ steered: true });

const counts = (page) => page.locator("[data-count]");

test("a win is counted up and celebrated, a loss is not, and the result can be shared", async ({ site }) => {
  test.slow();
  const moving = { ...PHONE, reducedMotion: "no-preference" } as const;
  const { id, players } = await startMatch([await site.player("Ann", moving), await site.player("Bob", moving)]);
  const [winner, loser] = players;
  const moves = [skilledPlayer(winner.api, id), skilledPlayer(loser.api, id, "novice")];
  let match = await winner.api.match.get.query({ id });
  while (match.turn !== null && match.scores[0] < 8) match = await moves[match.turn]();
  for (const { api, page } of players) {
    await api.match.seen.mutate({ id, revision: match.revision });
    await openMatch(page, id);
  }
  const { page } = winner;
  await page.evaluate(() => {
    window.totals = new Set();
    const note = () => window.totals.add(document.querySelector("[data-count]")?.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  const { scores } = await loser.api.match.resign.mutate({ id });

  await expect(prompt(page)).toHaveAttribute("data-mood", "win");
  await expect(page.getByRole("heading", { name: "You won" })).toBeFocused();
  await expect(counts(page)).toHaveText(scores.map(String));
  expect((await page.evaluate(() => [...window.totals].filter(Boolean))).length).toBeGreaterThan(2);
  await expect(page.getByRole("heading", { name: "Your recall" })).toBeVisible();
  await expect(prompt(loser.page)).toHaveAttribute("data-mood", "loss");
  await expect(prompt(loser.page)).toContainText("There is always another deal.");

  await page.getByRole("button", { name: "Share" }).press("Enter");
  const picture = page.getByRole("dialog").getByRole("img", { name: `${winner.name} won at Platypus` });
  await expect(picture).toHaveJSProperty("naturalWidth", 1200);
  await expectAccessible(page);
  const link = await page.getByLabel("Link to this replay").inputValue();
  const { request } = await site.visitor();
  const unfurl = async (address) => (await request.get(address, { headers: { "user-agent": "Slackbot" } })).text();
  const html = await unfurl(link);
  expect(html).toContain(`<meta property="og:title" content="${winner.name} won at Platypus"`);
  const image = /property="og:image" content="([^"]+)"/.exec(html)[1];
  expect((await request.get(image)).headers()["content-type"]).toBe("image/png");
  expect(await unfurl(`/m/${id}`)).not.toContain(winner.name);

  await press(page, "Revoke the link");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
  expect((await request.get(image)).status()).toBe(404);
  expect(await unfurl(link)).not.toContain(winner.name);

  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("region", { name: "Review" }).getByRole("button", { name: "Share" })).toBeInViewport();
  await expect(page.getByText("From memory")).toBeInViewport();
});

test("the ladder, stars and a personal best are announced, and lead on", async ({ site }) => {
  test.slow();
  const { api, page } = await site.player("Ann", PHONE);
  const wait = () => site.steer("advance", 1500);
  const won = await beatGoldfish(api, wait);
  await api.match.seen.mutate({ id: won.id, revision: won.revision });
  await examine(page, "result-ladder", `/m/${won.id}`);
  await expect(page.getByRole("region", { name: "Next step" })).toContainText("Next: beat Squirrel at Cascade");
  await page.goto(`/m/${won.id}`);
  await expect(page.getByText("Your first win over Goldfish")).toBeVisible();
  await press(page, "Play Squirrel");
  await expect(page.getByRole("list", { name: "Scores" })).toContainText("Squirrel");

  const { id } = await api.match.create.mutate({ game: "cascade", seats: 1 });
  await playWell(api, id, wait, hasClearedLevel);
  await api.match.move.mutate({
    id,
    version: (await api.match.get.query({ id })).version,
    move: { type: "nextLevel" },
  });
  await api.match.resign.mutate({ id });
  await page.goto(`/m/${id}`);
  await expect(prompt(page)).toContainText("A new personal best!");
  await expect(page.getByText("Level 1: a new best")).toBeVisible();
  await examine(page, "result-run", `/m/${id}`);

  await page.goto("/progress");
  await expect(page.getByRole("img", { name: "Level 3, not reached yet" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Practise from level 2" }).click();
  await expect(page.getByRole("button", { name: "Start" })).toBeVisible();
});
