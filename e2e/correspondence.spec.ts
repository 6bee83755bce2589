import { expect, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { cell, moveByApi, PASSED_TURN, playTurn } from "./support/platypus";
import { openMatch, prompt, startMatch } from "./support/table";

test.use({ steered: true, publishesRulesets: true });

test("a guest joins by link, a third player runs out of time, and the rest finish", async ({ site }) => {
  test.slow();
  const [ann, absent, boss] = [await site.player("Ann"), await site.player("Abe"), await site.player("Boss")];
  await site.steer("makeAdmin", boss.name);
  const small = await boss.api.ruleset.publish.mutate({
    game: "platypus",
    name: "Small",
    rules: { rows: 3, columns: 4, endAtTiles: 6, stalemateRounds: 2 },
  });
  const { id, inviteCode } = await ann.api.match.create.mutate({
    game: "platypus",
    seats: 3,
    rulesetId: small.id,
    turnSeconds: 3600,
  });
  await absent.api.match.join.mutate({ inviteCode });
  const guest = await site.visitor(PHONE);
  await guest.goto(`/join/${inviteCode}`);
  await expect(guest.getByRole("button", { name: "Join as a guest" })).toBeEnabled();
  await guest.getByLabel("What shall we call you?").fill("Gus");
  await press(guest, "Join as a guest");
  await expect(guest).toHaveURL(`/m/${id}`);

  // A match in which nobody has moved would be cancelled, not lost on time.
  if ((await absent.api.match.get.query({ id })).you === 0) await moveByApi(absent, id, ...PASSED_TURN);

  const pages = { [ann.name]: ann.page, "Gus (guest)": guest };
  for (let turn = 0; ; turn++) {
    const { turn: seat, players } = await ann.api.match.get.query({ id });
    if (seat === null) break;
    const page = pages[players[seat].name];
    if (!page) {
      await site.steer("advance", players[seat].hasLeft ? 1200 : 3_600_000);
      continue;
    }
    await openMatch(page, id);
    if (await page.getByRole("button", { name: "Skip" }).isVisible()) await press(page, "Skip");
    await playTurn(page, turn);
  }

  const { outcome, you } = await absent.api.match.get.query({ id });
  expect(outcome.ranks[you]).toBe(3);
  await openMatch(guest, id);
  if (await guest.getByRole("button", { name: "Skip" }).isVisible()) await press(guest, "Skip");
  const last = guest.getByRole("list", { name: "Final count" }).getByRole("listitem").last();
  await expect(last).toContainText(`${absent.name} ran out of time.`);
  await guest.getByText("Moves so far").click();
  await expect(guest.getByRole("list", { name: /^Moves/ })).toContainText(`${absent.name} ran out of time.`);
});

test("the tab counts waiting turns, and one key leads to the next match", async ({ site }) => {
  const [ann, bob] = [await site.player("Ann"), await site.player("Bob")];
  const ids = [];
  for (const turnSeconds of [7200, 86400]) {
    const { id, players } = await startMatch([ann, bob], { turnSeconds, recall: "open" });
    if (players[0] !== ann) await moveByApi(bob, id, ...PASSED_TURN);
    await ann.api.match.seen.mutate({ id, revision: 99 });
    ids.push(id);
  }
  const { page } = ann;
  await openMatch(page, ids[0]);
  await expect(page).toHaveTitle(/^\(2\) Platypus with/);
  // React adds the link again if it was marked before the head had hydrated.
  await expect(page.locator("link[rel=icon]").first()).toHaveAttribute("href", /^data:.*%3E2%3C/);
  await expect(page.locator('link[rel=icon]:not([href*="%3E2%3C"])')).toHaveCount(0);
  await playTurn(page, 0);
  await expect(page).toHaveTitle(/^\(1\) Platypus with/);
  await expect(page.getByRole("link", { name: "Next match" })).toBeVisible();
  await cell(page, "A1").focus();
  await page.keyboard.press("n");
  await expect(page).toHaveURL(`/m/${ids[1]}`);
  expect(await (await page.request.get("/manifest.webmanifest")).json()).toMatchObject({ display: "standalone" });
});

test("two strangers meet at a public table, get ready, chat, and play a rematch", async ({ site }) => {
  const [ann, bob] = [await site.player("Ann"), await site.player("Bob", PHONE)];
  const { id } = await ann.api.match.create.mutate({ game: "cascade", seats: 2, isPublic: true, turnSeconds: 60 });
  await ann.page.goto(`/m/${id}`);
  await bob.page.goto("/");
  await press(bob.page, "Menu");
  await bob.page.getByRole("link", { name: "Tables" }).click();
  await bob.page.getByRole("link", { name: new RegExp(ann.name) }).click();
  await press(bob.page, "Take a seat");
  await press(bob.page, "I am ready");
  await expect(prompt(bob.page)).toContainText(`The clock waits for ${ann.name}`);
  await press(ann.page, "I am ready");
  await expect(prompt(bob.page).locator("time")).toBeVisible();

  await press(ann.page, "Chat");
  await ann.page.getByLabel("Message", { exact: true }).fill("<b>Hello</b>");
  await press(ann.page, "Send");
  await press(bob.page, "Chat, 1 unread");
  await expect(bob.page.getByRole("list", { name: "Messages" })).toContainText("<b>Hello</b>");
  await press(bob.page, "Chat");
  await press(ann.page, "Close");

  await bob.page.getByText("Players and time").click();
  await press(bob.page, "Resign");
  await press(bob.page, "Yes, resign");
  await expect(prompt(ann.page)).toContainText("You won");
  await press(ann.page, "Rematch");
  await press(bob.page, "Join the rematch");
  await expect(ann.page.getByRole("button", { name: "I am ready" })).toBeVisible();
});
