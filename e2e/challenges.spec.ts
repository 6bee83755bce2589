import { facesIn } from "../test/support/matches";
import { findPair } from "../test/support/pair";
import { examine } from "./support/examine";
import { expect, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { board, cell, faceUp, moveByApi } from "./support/platypus";
import { openMatch, prompt, untilFollowing } from "./support/table";

test.use({ steered: true });

const standings = (page) => page.getByRole("list", { name: "Standings" }).getByRole("listitem");

test("a guest takes up a challenge by its link, and after the close two attempts run side by side", async ({
  site,
}) => {
  test.slow();
  const [ann, gus] = [await site.player("Ann"), await site.visitor(PHONE)];
  await ann.page.goto("/");
  await ann.page.getByRole("link", { name: "Challenge friends" }).click();
  await expect(ann.page.getByText("A guest could try twice from another browser.")).toBeVisible();
  await press(ann.page, "Create the challenge");
  await expect(ann.page.getByLabel("Link to this challenge")).toHaveValue(/^http.*\/c\/\w+$/);
  const link = await ann.page.getByLabel("Link to this challenge").inputValue();
  const code = link.split("/").at(-1);
  await ann.api.match.resign.mutate(await ann.api.challenge.play.mutate({ code }));

  const preview = await (await gus.request.get(link, { headers: { "user-agent": "Slackbot" } })).text();
  expect(preview).toContain(`<meta property="og:title" content="Platypus challenge by ${ann.name}`);

  await examine(gus, "challenge", link);
  await gus.goto(link);
  await gus.getByLabel("Your name").fill("Gus");
  await press(gus, "Play my attempt");
  await untilFollowing(gus);
  await expect(board(gus)).toBeVisible();
  const id = gus.url().split("/").at(-1);
  await gus.request.post("/api/trpc/match.resign", { data: { id } });
  await expect(gus.getByText("You resigned, which ranks below every finished attempt.")).toBeVisible();
  await expect(board(gus)).toHaveCount(0);
  const sealedPages = preview + (await (await gus.request.get(`/m/${id}`)).text());
  expect(facesIn(sealedPages)).toEqual([]);

  // Her page has not been reloaded.
  await expect(standings(ann.page)).toHaveCount(2);
  await expect(ann.page.getByRole("link", { name: /^Replay/ })).toHaveCount(0);
  await press(ann.page, "Close now");
  await press(ann.page, "Close the challenge");
  await expect(ann.page.getByRole("link", { name: /^Replay/ })).toHaveCount(2);
  const { seed } = await ann.api.challenge.play.mutate({ code });
  expect([seed.length, sealedPages.includes(seed)]).toEqual([64, false]);
  await press(ann.page, "Watch side by side");
  await expect(board(ann.page)).toHaveCount(2);
  await expect(ann.page.locator("html[data-hydrated]")).toBeAttached();
  await press(ann.page, "Next move");
  await expect(ann.page.getByRole("slider")).toHaveValue("1");
  await examine(gus, "side-by-side", ann.page.url());
});

test("a Platypus attempt plays its last step on the board before it shows its result", async ({ site }) => {
  const ann = await site.player("Ann", PHONE);
  const attempt = async () =>
    ann.api.challenge.play.mutate(await ann.api.challenge.create.mutate({ game: "platypus" }));
  let match = await attempt();
  // The deal may seat the bot first, and it would wait for this site's clock.
  while (match.turn !== match.you) match = await attempt();
  const { id } = match;
  await openMatch(ann.page, id);
  await expect(prompt(ann.page)).toContainText("Your turn");
  await cell(ann.page, "A1").tap();
  await expect(faceUp(ann.page)).toHaveCount(1);
  const ended = ann.api.match.resign.mutate({ id });
  await expect(prompt(ann.page).getByRole("heading")).toContainText("won");
  await expect(faceUp(ann.page)).toHaveCount(1);
  await ended;
  await expect(ann.page.getByText("You resigned, which ranks below every finished attempt.")).toBeVisible();
  await expect(board(ann.page)).toHaveCount(0);
});

test("in Cascade the run waits for its player, and the best score so far runs beside theirs", async ({ site }) => {
  const [ann, bob] = [await site.player("Ann"), await site.player("Bob", PHONE)];
  const { code } = await ann.api.challenge.create.mutate({ game: "cascade" });
  const { id } = await ann.api.challenge.play.mutate({ code });
  const pair = findPair(await site.steer("peek", id));
  const { scores } = await moveByApi(ann, id, ...pair, { type: "stop" });
  await ann.api.match.resign.mutate({ id });

  await bob.page.goto(`/c/${code}`);
  await press(bob.page, "Play my attempt");
  await untilFollowing(bob.page);
  const pace = bob.page.locator("p", { hasText: `Best so far, ${ann.name}` });
  await expect(pace).toContainText("Level");
  await bob.page.locator("[data-carry-on]").click();
  await expect(pace).toContainText(`${scores[0]} behind`);

  await ann.api.challenge.close.mutate({ code });
  await bob.page.getByRole("link", { name: "Standings" }).click();
  await expect(standings(bob.page)).toHaveText([new RegExp(ann.name), /Unfinished/]);
});
