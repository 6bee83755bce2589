import { expect, expectAccessible, newPerson, PHONE, test } from "./support/fixtures";
import { press, signUp } from "./support/forms";
import { startSiteProcess } from "./support/site-process";
import { startMatch } from "./support/table";

test.use({ steered: true, publishesRulesets: true });

const shelf = (page, name) => page.getByRole("region", { name, exact: true });

async function admin(site) {
  const player = await site.player("Root");
  await site.steer("makeAdmin", player.name);
  return player;
}

test("email is promised only to those who will get it", async ({ site }) => {
  const ann = await site.player("Ann");
  const { id, inviteCode } = await ann.api.match.create.mutate({ game: "platypus", seats: 3 });
  await ann.page.goto(`/m/${id}`);
  await expect(ann.page.getByText("We email you when it starts, up to a daily limit")).toBeVisible();

  const guest = await site.visitor(PHONE);
  await guest.goto(`/join/${inviteCode}`);
  await expect(guest.getByText("We will not email you")).toBeVisible();
  await guest.getByLabel("What shall we call you?").fill("Gus");
  await press(guest, "Join as a guest");
  await expect(guest).toHaveURL(`/m/${id}`);
  for (const address of [`/m/${id}`, "/"]) {
    await guest.goto(address);
    await expect(guest.getByText("We will not email you, so turn on notifications")).toBeVisible();
    await expect(guest.getByText(/we email you/i)).toHaveCount(0);
  }

  await ann.api.settings.set.mutate({ mailPreferences: { kinds: { turn: "never" } } });
  await ann.page.goto("/");
  await expect(shelf(ann.page, "Your turn")).toContainText("You have turned these emails off");
});

test("a site with no mail server promises no email", async ({ site }) => {
  const fresh = await startSiteProcess({});
  try {
    const page = await site.visitor({ baseURL: fresh.url });
    await page.goto("/");
    await expect(page.getByText("Your home page shows where it is your turn")).toBeVisible();
    await page.goto("/sign-up");
    await signUp(page, newPerson("Ann"));
    await page.getByRole("link", { name: "New match" }).click();
    await press(page, "Create the match");
    await page.waitForURL(/\/m\//);
    await page.goto("/");
    await expect(shelf(page, "Your turn")).toContainText("This site sends no email");
    await expect(page.getByText(/we email/i)).toHaveCount(0);
  } finally {
    await fresh.stop();
  }
});

test("Your turn has the most urgent first, by the server's clock, and a cancelled match is told", async ({ site }) => {
  const [ann, bob] = [await site.player("Ann", PHONE), await site.player("Bob")];
  const ids = [];
  for (const turnSeconds of [8 * 3600, 3600, 7 * 86400]) {
    let match = await startMatch([ann, bob], { turnSeconds });
    while (match.players[0] !== ann) match = await startMatch([ann, bob], { turnSeconds });
    ids.push(match.id);
    await site.steer("advance", 1000);
  }
  let live = await startMatch([ann, bob], { turnSeconds: 600 });
  while (live.players[0] !== bob) {
    await bob.api.match.resign.mutate({ id: live.id });
    live = await startMatch([ann, bob], { turnSeconds: 600 });
  }
  const invitation = await bob.api.match.create.mutate({ game: "cascade", seats: 2, invite: [ann.name] });
  await bob.api.match.cancel.mutate({ id: invitation.id });

  // Playwright's own clock also hides the page's load timings, which a real device with a wrong date still has.
  await ann.page.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 400 * 86_400_000;
  });
  await ann.page.goto("/");
  const cards = shelf(ann.page, "Your turn").getByRole("link");
  await expect(cards).toHaveCount(4);
  expect(await cards.evaluateAll((links) => links.map((link) => link.getAttribute("href")))).toEqual(
    [ids[1], ids[0], live.id, ids[2]].map((id) => `/m/${id}`),
  );
  await expect(cards.nth(2)).toContainText("Say you are ready");
  await expect(cards.nth(3)).toContainText("7 days");
  await expect(shelf(ann.page, "Cancelled")).toContainText("just now");
  await expectAccessible(ann.page);
  await shelf(ann.page, "Cancelled").getByRole("link").click();
  await expect(ann.page.getByRole("heading", { name: "This match was cancelled" })).toBeVisible();
});

test("the home page has your turns first, then one tap to play, and no empty list for a newcomer", async ({ site }) => {
  const [ann, bob] = [await site.player("Ann", PHONE), await site.player("Bob")];
  const headings = ann.page.getByRole("main").getByRole("heading", { level: 2 });
  await ann.page.goto("/");
  await expect(headings).toHaveText(["Platypus", "Cascade", /^Daily/, "Challenges"]);

  await bob.api.match.resign.mutate({ id: (await startMatch([ann, bob])).id });
  await ann.api.match.create.mutate({ game: "platypus", seats: 2 });
  await ann.page.reload();
  await expect(headings).toHaveText([
    "Your turn",
    "Platypus",
    "Cascade",
    "Waiting on others",
    /^Daily/,
    "Challenges",
    "Finished",
  ]);
  await expect(ann.page.getByRole("button", { name: "Play a bot" }).first()).toBeInViewport();
});

test("a ruleset that is published while the new match form is open is shown before it is played", async ({ site }) => {
  const [root, ann] = [await admin(site), await site.player("Ann")];
  const name = newPerson("House").name;
  await root.api.ruleset.publish.mutate({ game: "platypus", name, rules: { handSize: 3 } });
  await ann.page.goto("/new");
  await expect(ann.page.getByRole("button", { name: "Create the match" })).toBeEnabled();
  await ann.page.getByText("More options").click();
  await ann.page.getByRole("radio", { name }).check();
  await ann.page.getByLabel("Invite by name or email").fill(root.name);

  const { id } = await root.api.ruleset.publish.mutate({ game: "platypus", name, rules: { handSize: 2 } });
  await press(ann.page, "Create the match");
  await expect(ann.page.getByText(`${name} was changed while this page was open`)).toBeVisible();
  await expect(ann.page.getByRole("table")).toContainText(`${name} 2`);
  await press(ann.page, "Create the match");
  await expect(ann.page.getByRole("list", { name: "Seats" })).toContainText(root.name);
  expect((await ann.api.match.list.query()).items).toMatchObject([{ ruleset: { id } }]);
  await root.api.admin.setRulesetRole.mutate({ id, role: "retired" });
});

test("a tab whose sign-in has ended drops its matches", async ({ site }) => {
  const ann = await site.player("Ann");
  await ann.api.match.create.mutate({ game: "platypus", seats: 2 });
  await ann.page.clock.install();
  await ann.page.goto("/");
  await expect(shelf(ann.page, "Your turn")).toContainText("We email you");
  await ann.page.context().clearCookies();
  await ann.page.clock.fastForward(16_000);
  await expect(ann.page.getByRole("heading", { name: /never online together/ })).toBeVisible();
  await expect(shelf(ann.page, "Waiting on others")).toHaveCount(0);
});

test("closed registration is told before anything is asked for", async ({ site }) => {
  const root = await admin(site);
  const { id, inviteCode } = await root.api.match.create.mutate({ game: "platypus", seats: 2, isPublic: true });
  await root.api.admin.setRegistration.mutate({ isOpen: false });
  try {
    const page = await site.visitor(PHONE);
    for (const address of ["/", `/join/${inviteCode}`, `/m/${id}`]) {
      await page.goto(address);
      await expect(page.getByText("This site takes no new players or guests")).toBeVisible();
      await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
      await expect(
        page
          .getByRole("main")
          .getByRole("link", { name: /^Sign in/ })
          .first(),
      ).toBeVisible();
    }
  } finally {
    await root.api.admin.setRegistration.mutate({ isOpen: true });
  }
});
