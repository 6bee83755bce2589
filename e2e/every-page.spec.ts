import { examine } from "./support/examine";
import { expect, newPerson, PHONE, test } from "./support/fixtures";
import { finishByApi, moveByApi, REVEALS } from "./support/platypus";
import { startMatch } from "./support/table";

test.use({ steered: true });

const path = ({ link }) => new URL(link).pathname;

test("a visitor's pages pass axe, and work on every kind of device", async ({ site }) => {
  test.slow();
  const [page, ann, friend] = [await site.visitor(PHONE), await site.player("Ann"), newPerson("Bob")];
  const { id } = await ann.api.match.create.mutate({
    game: "platypus",
    seats: 3,
    isPublic: true,
    invite: [friend.email],
  });
  for (const purpose of ["signIn", "reset"]) await ann.api.account.requestLink.mutate({ purpose, email: ann.email });
  const invitation = await site.mail.next(friend.email);
  const pages = {
    ...Object.fromEntries(
      ["sign-in", "sign-up", "reset-password", "rules", "tables", "check", "nowhere"].map((name) => [name, `/${name}`]),
    ),
    ...Object.fromEntries(
      ["rules", "learn"].flatMap((kind) =>
        ["platypus", "cascade"].map((game) => [`${kind}-${game}`, `/${kind}/${game}`]),
      ),
    ),
    print: "/rules/platypus/print",
    welcome: "/",
    "new-challenge": "/c/new",
    challenge: `/c/${(await ann.api.challenge.create.mutate({ game: "platypus" })).code}`,
    "guests-daily": "/daily/platypus",
    "one-device": "/one-device",
    device: "/device?code=BCDF-GHJK",
    "sign-in-failed": "/sign-in/failed?error=closed",
    public: `/m/${id}`,
    join: path(invitation),
    unsubscribe: new URL(invitation.headers["list-unsubscribe"].slice(1, -1)).pathname,
    verify: path(await site.mail.next(ann.email, /^Confirm/)),
    "sign-in-link": path(await site.mail.next(ann.email, /link to sign in/)),
    "reset-link": path(await site.mail.next(ann.email, /^Reset/)),
  };
  for (const [name, address] of Object.entries(pages)) await examine(page, name, address);

  const html = await (await page.request.get(pages.join, { headers: { "user-agent": "Slackbot" } })).text();
  expect(html).toContain(`<meta property="og:title" content="${ann.name} invites you to play Platypus`);
  expect(
    (await page.request.get(/property="og:image" content="([^"]+)"/.exec(html)[1])).headers()["content-type"],
  ).toBe("image/png");
});

test("a player's and an admin's pages pass axe, and work on every kind of device", async ({ site }) => {
  test.slow();
  const [ann, bob] = [await site.player("Ann", PHONE), await site.player("Bob")];
  await site.steer("makeAdmin", ann.name);
  await ann.api.account.verify.mutate({ token: (await site.mail.next(ann.email, /^Confirm/)).link.split("/").pop() });
  const ended = {};
  for (const game of ["platypus", "cascade"]) {
    const { id, players } = await startMatch([ann, bob], { game });
    await finishByApi(players, id);
    await ann.api.match.seen.mutate({ id, revision: 9999 });
    ended[game] = id;
  }
  const running = await startMatch([ann, bob], { recall: "open" });
  await moveByApi(running.players[0], running.id, ...REVEALS);
  const solo = await ann.api.match.create.mutate({ game: "cascade", seats: 1 });
  const daily = await ann.api.match.resign.mutate(await ann.api.match.playDaily.mutate());
  const lobby = await ann.api.match.create.mutate({ game: "platypus", seats: 4, bots: ["sharp"], invite: [bob.name] });
  await bob.api.people.report.mutate({ userId: (await ann.api.account.me.query()).id, reason: "Remembers too much." });
  const pages = {
    ...Object.fromEntries(
      [
        "new",
        "account",
        "verify",
        "history",
        "history/memory",
        "progress",
        "leaderboards",
        "daily/cascade",
        "admin",
        "admin/users",
        "admin/mail",
        "admin/audit",
        "admin/rulesets/platypus",
        "admin/rulesets/cascade/edit",
      ].map((name) => [name.replaceAll("/", "-"), `/${name}`]),
    ),
    ...Object.fromEntries(Object.entries({ running, solo, daily, lobby }).map(([name, { id }]) => [name, `/m/${id}`])),
    ...Object.fromEntries(
      Object.entries(ended).flatMap(([game, id]) => [
        [`ended-${game}`, `/m/${id}`],
        [`replay-${game}`, `/m/${id}/replay?move=7`],
      ]),
    ),
    home: "/",
    profile: `/players/${bob.name}`,
  };
  // This phone's clock is a year ahead.
  await ann.page.clock.setSystemTime(Date.now() + 365 * 24 * 60 * 60 * 1000);
  for (const [name, address] of Object.entries(pages)) await examine(ann.page, name, address);
  for (const address of [pages.home, pages.running]) {
    await ann.page.goto(address);
    await expect(ann.page.locator("html[data-hydrated]")).toBeAttached();
    await expect(ann.page.getByRole("main")).toContainText("3 days");
    await expect(ann.page.getByRole("main")).not.toContainText(/last year|months ago|days ago|\b0:00/);
  }
});

test("the workshop's pages pass axe, and work on every kind of device", async ({ site }) => {
  test.slow();
  const [ann, visitor] = [await site.player("Ann", PHONE), await site.visitor(PHONE)];
  await site.steer("makeAdmin", ann.name);
  const variant = { game: "platypus", name: "Pocket", pitch: "A whole game in a coffee break." };
  await ann.api.variant.save.mutate({ ...variant, rules: { rows: 3 } });
  const { variantId: id } = await ann.api.variant.save.mutate({ ...variant, rules: { rows: 4 }, notes: "Longer." });
  await ann.api.variant.update.mutate({ id, visibility: "listed" });
  const pages = {
    workshop: "/workshop",
    "new-variant": "/workshop/new?game=cascade",
    "own-variant": `/workshop/${id}`,
    "own-variant-lab": `/workshop/${id}?tab=lab`,
    "own-variant-manage": `/workshop/${id}?tab=manage`,
    "edit-variant": `/workshop/${id}/edit`,
    "admin-variants": "/admin/variants",
  };
  for (const [name, address] of Object.entries(pages)) await examine(ann.page, name, address);
  await examine(visitor, "variant", `/v/${id}`);
  await examine(visitor, "workshop-gate", pages["new-variant"]);
});
