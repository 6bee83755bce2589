import { examine } from "./support/examine";
import { expect, expectAccessible, newPerson, PHONE, test } from "./support/fixtures";
import { press } from "./support/forms";
import { board, moveByApi, PASSED_TURN } from "./support/platypus";
import { openMatch, startMatch, untilFollowing } from "./support/table";

test.use({ steered: true });

const HOUR = 3_600_000;

/** A headless browser has no share sheet, so this notes what one would be given. */
const addShareSheet = (page) =>
  page.addInitScript(() => {
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });
const shared = (page) => page.evaluate("window.shared");

async function joinAsGuest(page) {
  await expect(page.getByRole("button", { name: "Join as a guest" })).toBeEnabled();
  await page.getByLabel("What shall we call you?").fill("Gus");
  await press(page, "Join as a guest");
  await expect(page).toHaveURL(/\/m\//);
}

test("an invitation can be shared or scanned, and a nudge goes once and offers the share sheet", async ({ site }) => {
  const ann = await site.player("Ann", PHONE);
  const bob = await site.player("Bob");
  await addShareSheet(ann.page);
  const lobby = await ann.api.match.create.mutate({ game: "platypus", seats: 2 });
  await ann.page.goto(`/m/${lobby.id}`);
  await expect(ann.page.locator("html[data-hydrated]")).toBeAttached();
  await press(ann.page, "QR code");
  await expect(ann.page.getByRole("img", { name: /^QR code/ }).locator("path")).toHaveAttribute("d", /^M/);
  await press(ann.page, "Share");
  expect(await shared(ann.page)).toEqual({
    text: "Come and play Platypus with me.",
    url: `${site.url}/join/${lobby.inviteCode}`,
  });

  const { id, players } = await startMatch([ann, bob]);
  if (players[0] === ann) await moveByApi(ann, id, ...PASSED_TURN);
  await ann.api.match.seen.mutate({ id, revision: 99 });
  await openMatch(ann.page, id);
  await press(ann.page, "Nudge");
  const dialog = ann.page.getByRole("dialog");
  await expect(dialog).toContainText(`We are sending ${bob.name} a reminder.`);
  await site.mail.next(bob.email, /is waiting for you in Platypus/);
  await press(ann.page, "Send a message");
  expect(await shared(ann.page)).toMatchObject({ url: `${site.url}/m/${id}` });
  await expectAccessible(ann.page);
  await press(ann.page, "Close");
  await press(ann.page, "Nudge");
  await expect(dialog).toContainText("nudged in this turn already");
});

test("an invited guest asks for emails, comes back from one in another browser, and stops them", async ({ site }) => {
  test.slow();
  const ann = await site.player("Ann");
  const { email } = newPerson("Gus");
  const { id } = await ann.api.match.create.mutate({ game: "platypus", seats: 3, invite: [email] });
  const phone = await site.visitor(PHONE);
  await phone.goto((await site.mail.next(email, /invites/)).link);
  await phone.getByLabel("Email me when it is my turn").check();
  await joinAsGuest(phone);
  await expect(phone.getByText("We email you when it starts.")).toBeVisible();
  await press(phone, "Stop these emails");
  await expect(phone.getByText("We do not email you at present.")).toBeVisible();
  await press(phone, "Email me my turns");
  await expect(phone.getByText("We email you when it starts.")).toBeVisible();

  await ann.api.match.start.mutate({ id });
  const { link } = await site.mail.next(email, /start|begun|turn/i);
  const laptop = await site.visitor(PHONE);
  await examine(laptop, "return", link);
  await laptop.goto(link);
  await press(laptop, "Play as Gus (guest)");
  await expect(laptop).toHaveURL(`/m/${id}`);
  await expect(board(laptop)).toBeVisible();
  await phone.goto(link);
  await expect(phone).toHaveURL(`/m/${id}`);

  await untilFollowing(laptop);
  await press(laptop, "Stop these emails");
  await expect(laptop.getByRole("button", { name: "Email me my turns" })).toBeVisible();
  const stranger = await site.visitor();
  await stranger.goto(link);
  await expect(stranger.getByRole("heading", { name: "This link no longer works" })).toBeVisible();
});

test("a host's link for a lost seat can be refused, and otherwise moves the seat after an hour", async ({ site }) => {
  test.slow();
  const ann = await site.player("Ann", PHONE);
  const { id, inviteCode } = await ann.api.match.create.mutate({ game: "platypus", seats: 2 });
  const old = await site.visitor(PHONE);
  await old.goto(`/join/${inviteCode}`);
  await joinAsGuest(old);
  await untilFollowing(old);
  await openMatch(ann.page, id);
  await ann.page.getByText("Players and time").click();
  async function issue() {
    await press(ann.page, "Lost seat?");
    await press(ann.page, "Issue the link");
    await expect(ann.page.getByLabel("Link for Gus (guest)")).toHaveValue(/^http.*\/seat\//);
    return ann.page.getByLabel("Link for Gus (guest)").inputValue();
  }

  await issue();
  await expectAccessible(ann.page);
  await expect(old.getByRole("button", { name: "Keep my seat" })).toBeVisible();
  await press(old, "Keep my seat");
  await expect(old.getByRole("button", { name: "Keep my seat" })).toHaveCount(0);
  await expect(ann.page.getByText(/who refused it at/)).toBeVisible();

  await site.steer("advance", 24 * HOUR);
  const link = await issue();
  await old.goto("/");
  await expect(old.getByRole("button", { name: "Keep my seat" })).toBeVisible();
  await openMatch(old, id);
  const newcomer = await site.visitor(PHONE);
  await newcomer.clock.install();
  await newcomer.goto(link);
  await expect(newcomer.locator("html[data-hydrated]")).toBeAttached();
  // The waiting page outlasts a gap in the network.
  await newcomer.context().setOffline(true);
  await Promise.all([newcomer.waitForEvent("requestfailed"), newcomer.clock.fastForward(30_000)]);
  await newcomer.context().setOffline(false);
  await expect(newcomer.getByText(/^It opens at/)).toBeVisible();
  await site.steer("advance", HOUR);
  await examine(newcomer, "seat", link);
  await newcomer.goto(link);
  await expect(newcomer.getByRole("button", { name: "Take the seat" })).toBeEnabled();
  await newcomer.getByLabel("What shall we call you?").fill("Gus");
  await press(newcomer, "Take the seat");
  await expect(board(newcomer)).toBeVisible();
  await expect(old.getByRole("heading", { name: "You are not in this match" })).toBeVisible();
  await expect(old.getByRole("button", { name: "Keep my seat" })).toHaveCount(0);
  await expect(ann.page.getByText(/and it was used at/)).toBeVisible();
});
