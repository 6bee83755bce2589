import { examine } from "./support/examine";
import { expect, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { openMatch } from "./support/table";

test.use({ steered: true });

const form = (page) => page.getByRole("region", { name: "Tell the designer" });
const rating = (page, name) => form(page).getByRole("radio", { name });

async function newPlaytest(site, game = "platypus", rules: object = { rows: 5, handSize: 4 }) {
  const owner = await site.player("Ann");
  const { api, email } = owner;
  await api.account.verify.mutate({ token: (await site.mail.next(email, /^Confirm/)).link.split("/").pop() });
  const saved = await api.variant.save.mutate({
    game,
    name: "Full hands",
    pitch: "More to hold, less to find.",
    rules,
  });
  return { owner, ...saved, ...(await api.playtest.openLink.mutate({ rulesetId: saved.rulesetId })) };
}

async function resignedMatch({ api }, code) {
  const { id } = await api.playtest.play.mutate({ code, company: "bots" });
  await api.match.resign.mutate({ id });
  await api.match.seen.mutate({ id, revision: 9999 });
  return id;
}

test("answers outlast a reload and a second tab, and one that fails is kept and sent again", async ({ site }) => {
  const { code } = await newPlaytest(site);
  const bob = await site.player("Bob", PHONE);
  const { page, api } = bob;
  const id = await resignedMatch(bob, code);
  await page.goto(`/m/${id}`);
  await rating(page, "2: Not much fun").check();
  await expect(form(page).getByRole("status")).toHaveText("Saved. Thank you!");
  await api.playtest.giveFeedback.mutate({ id, length: 3 });

  await page.route("**/playtest.giveFeedback", (route) => route.abort(), { times: 1 });
  await form(page).getByLabel("Anything else?").fill("Too many tiles.");
  await press(page, "Save the comment");
  await expect(form(page).getByRole("alert")).toBeVisible();
  await expect(form(page).getByLabel("Anything else?")).toHaveValue("Too many tiles.");
  await press(page, "Try again");
  await expect(form(page).getByRole("status")).toHaveText("Saved. Thank you!");

  await page.reload();
  for (const name of ["2: Not much fun", "3: Just right"]) await expect(rating(page, name)).toBeChecked();
  await expect(form(page).getByLabel("Anything else?")).toHaveValue("Too many tiles.");
});

test("a guest reaches a challenge by the link, is told the terms, and gives feedback before it closes", async ({
  site,
}) => {
  const { code } = await newPlaytest(site, "cascade", { target: 30 });
  const page = await site.visitor(PHONE);
  await page.goto(`/playtest/${code}`);
  await expect(page.getByRole("button", { name: "Play now" })).toBeEnabled();
  await page.getByLabel("How would you like to play?").selectOption("In a challenge");
  await page.getByLabel("Your name").fill("Gus");
  await press(page, "Start a challenge");
  await expect(page.getByRole("region", { name: "This is a playtest" })).toContainText("Full hands, version 1");
  await press(page, "Play my attempt");
  await expect(page.getByRole("button", { name: /^Playtest: Full hands/ })).toBeVisible();
  await page.request.post("/api/trpc/match.resign", { data: { id: page.url().split("/").pop() } });
  await rating(page, "5: Great fun").check();
  await expect(form(page).getByRole("status")).toHaveText("Saved. Thank you!");
});

test("the owner renews and stops the link, and an old one says what to do", async ({ site }) => {
  const { owner, code, variantId } = await newPlaytest(site);
  const { page } = owner;
  const field = page.getByRole("textbox", { name: "Playtest link" });
  await page.goto(`/workshop/${variantId}`);
  await press(page, "QR code");
  await expect(page.getByRole("img", { name: "QR code of the playtest link" })).toBeVisible();
  await press(page, "Renew the link");
  await press(page, "Replace it");
  await expect(field).not.toHaveValue(new RegExp(code));
  await press(page, "Stop the link");
  await press(page, "Stop it");
  await expect(page.getByRole("button", { name: "Make a playtest link" })).toBeVisible();
  await page.goto(`/playtest/${code}`);
  await expect(page.getByRole("main")).toContainText(/no longer works.*Ask them for a new one/);
});

test("a playtest's pages pass axe, and its table fits a phone", async ({ site }) => {
  test.slow();
  const { code } = await newPlaytest(site);
  const [bob, visitor] = [await site.player("Bob", PHONE), await site.visitor(PHONE)];
  const { inviteCode } = await bob.api.playtest.play.mutate({ code, company: "friends" });
  await examine(visitor, "playtest-link", `/playtest/${code}`);
  await examine(visitor, "playtest-invitation", `/join/${inviteCode}`);
  await examine(bob.page, "playtest-result", `/m/${await resignedMatch(bob, code)}`);

  await bob.page.setViewportSize(PHONE.viewport);
  await openMatch(bob.page, (await bob.api.playtest.play.mutate({ code, company: "bots" })).id);
  await expect(bob.page.getByRole("button", { name: /^Playtest: Full hands/ })).toBeInViewport({ ratio: 1 });
  await expect(bob.page.getByRole("grid", { name: "Board" })).toBeInViewport({ ratio: 1 });
});
