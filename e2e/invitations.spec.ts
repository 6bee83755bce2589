import { expect, expectAccessible, newPerson, PHONE, test } from "./support/fixtures";
import { press, signIn, signUp } from "./support/forms";

test("a pasted list invites everybody; one declines, another is invited, and the host starts early", async ({
  site,
}) => {
  const [ann, bob, cat] = [await site.player("Ann", PHONE), await site.player("Bob"), await site.player("Cat")];
  const dan = newPerson("Dan");
  await ann.page.goto("/new");
  await expect(ann.page.getByRole("button", { name: "Create the match" })).toBeEnabled();
  await ann.page.getByRole("radio", { name: "4", exact: true }).check();
  await ann.page.getByLabel("Invite by name or email").fill(`${bob.name.toUpperCase()};\n"Lee, Dan" <${dan.email}>`);
  await expectAccessible(ann.page);
  await press(ann.page, "Create the match");
  const seat = (text: string) =>
    ann.page.getByRole("list", { name: "Seats" }).getByRole("listitem").filter({ hasText: text });
  await expect(seat(bob.name)).toContainText("the seat is held");
  await expectAccessible(ann.page);

  const dansPage = await site.visitor();
  await dansPage.goto((await site.mail.next(dan.email, /invites you/)).link);
  await press(dansPage, "Decline");
  await expect(seat(dan.email)).toContainText("Declined");

  await press(ann.page, "Invite somebody");
  await ann.page.getByLabel("Invite by name or email").fill("Nobody At All");
  await press(ann.page, "Send the invitation");
  await expect(ann.page.getByRole("dialog").getByRole("alert")).toContainText("Nobody here is called");
  await ann.page.getByLabel("Invite by name or email").fill(cat.name);
  await press(ann.page, "Send the invitation");
  await expect(seat(cat.name)).toContainText("the seat is held");

  await bob.page.goto("/");
  await bob.page.getByRole("region", { name: "Invitations" }).getByRole("link").click();
  await press(bob.page, "Accept");
  await press(ann.page, "Start with 2 players");
  await press(ann.page, "Start the match");
  await expect(bob.page.getByRole("grid")).toBeVisible();
  expect((await cat.api.match.list.query({ shelf: "invited" })).items).toEqual([]);
});

test("a copied link survives sign-up and sign-in; a player leaves, and the host cancels", async ({ site }) => {
  const [ann, cat] = [await site.player("Ann"), await site.player("Cat")];
  const { id } = await ann.api.match.create.mutate({ game: "platypus", seats: 4 });
  await ann.page.goto(`/m/${id}`);
  await expect(ann.page.getByLabel("Invitation link")).toHaveValue(/^http.*\/join\//);
  const link = await ann.page.getByLabel("Invitation link").inputValue();

  const bobsPage = await site.visitor(PHONE);
  await bobsPage.goto(link);
  await expectAccessible(bobsPage);
  await signUp(bobsPage, newPerson("Bob"));
  await press(bobsPage, /^Join as Bob/);
  await expect(bobsPage).toHaveURL(`/m/${id}`);

  const catsPage = await site.visitor();
  await catsPage.goto(link);
  await catsPage.getByRole("link", { name: "Sign in", exact: true }).click();
  await signIn(catsPage, cat.email);
  await press(catsPage, /^Join as Cat/);
  await expect(ann.page.getByText("1 free seat")).toBeVisible();
  await press(catsPage, "Leave the match");
  await expect(ann.page.getByText("2 free seats")).toBeVisible();

  await press(ann.page, "Cancel the match");
  await press(ann.page, "Yes, cancel it");
  await expect(bobsPage.getByRole("heading", { name: "This match was cancelled" })).toBeVisible();
});

test("the home page sorts matches onto shelves, a page at a time", async ({ site }) => {
  const [ann, bob] = [await site.player("Ann", PHONE), await site.player("Bob")];
  for (let count = 0; count < 12; count++) await ann.api.match.create.mutate({ game: "platypus", seats: 2 });
  const { inviteCode } = await bob.api.match.create.mutate({ game: "platypus", seats: 2 });
  const { you, turn } = await ann.api.match.join.mutate({ inviteCode: inviteCode ?? "" });

  const mover = you === turn ? ann : bob;
  await mover.page.goto("/");
  await expect(mover.page.getByRole("region", { name: "Your turn" }).getByRole("link")).toHaveCount(1);

  await ann.page.goto("/");
  const waiting = ann.page.getByRole("region", { name: "Waiting on others" }).getByRole("link");
  await expect(waiting).toHaveCount(10);
  await expectAccessible(ann.page);
  await press(ann.page, "Show more");
  await expect(waiting).toHaveCount(mover === ann ? 12 : 13);
});
