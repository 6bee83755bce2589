import { expect, expectAccessible, newPerson, PHONE, test } from "./support/fixtures";
import { press, signUp } from "./support/forms";
import { playTurn } from "./support/platypus";
import { openMatch, prompt } from "./support/table";

test("two friends go from sign-up to a final score by the links in their emails", async ({ site }) => {
  test.slow();
  const ann = { ...newPerson("Ann"), page: await site.visitor() };
  const bob = { ...newPerson("Bob"), page: await site.visitor(PHONE) };

  await ann.page.goto("/");
  await ann.page.getByRole("link", { name: "Play with friends" }).first().click();
  await signUp(ann.page, ann);
  await expect(ann.page.getByRole("button", { name: "Create the match" })).toBeEnabled();
  await ann.page.getByLabel("Invite by name or email").fill(bob.email);
  await ann.page.getByText("More options").click();
  await ann.page.getByRole("radio", { name: /^Quick/ }).check();
  await press(ann.page, "Create the match");
  await expect(ann.page.getByRole("heading", { name: "Waiting for players" })).toBeVisible();
  await ann.page.goto("about:blank");

  await bob.page.goto((await site.mail.next(bob.email, /invites you to play Platypus/)).link);
  await signUp(bob.page, bob);
  await press(bob.page, `Join as ${bob.name}`);
  const heading = prompt(bob.page).getByRole("heading");
  await expect(heading).toHaveText(/turn/);
  let [mover, waiter] = (await heading.textContent()) === "Your turn" ? [bob, ann] : [ann, bob];
  await bob.page.goto("about:blank");
  for (const { email } of [ann, bob]) await site.mail.next(email, /has started/);

  // Neither is ever there while the other moves.
  for (let turn = 0; ; turn++, [mover, waiter] = [waiter, mover]) {
    await openMatch(mover.page, (await site.mail.next(mover.email, /^Your turn/)).link);
    if (turn > 0) await press(mover.page, turn === 1 ? "Play the recap" : "Skip");
    await playTurn(mover.page, turn);
    if (/won|share the win/.test(await prompt(mover.page).getByRole("heading").textContent())) break;
    await mover.page.goto("about:blank");
  }

  await expect(mover.page.getByRole("list", { name: "Final count" })).toBeVisible();
  const totals = await mover.page.getByRole("list", { name: "Final count" }).getByRole("heading").allTextContents();
  const address = mover.page.url();
  await expectAccessible(mover.page);
  await openMatch(waiter.page, (await site.mail.next(waiter.email, /^Platypus result/)).link);
  await press(waiter.page, "Skip");
  await expect(waiter.page.getByRole("list", { name: "Final count" }).getByRole("heading")).toHaveText(
    totals.map((line) => line.replace("You", mover.name).replace(waiter.name, "You")),
  );

  for (const [{ page, name }, other] of [
    [ann, bob],
    [bob, ann],
  ]) {
    await page.goto("/");
    await page.getByRole("region", { name: "Finished" }).getByRole("link", { name: other.name }).click();
    await expect(page).toHaveURL(address);
    const count = page.getByRole("list", { name: "Final count" }).getByRole("heading");
    const asMoverSawIt = totals.map((line) => line.replace("You", mover.name));
    await expect(count).toHaveText(asMoverSawIt.map((line) => line.replace(name, "You")));
  }
  const letters = site.mail.messages.filter(({ to }) => to === ann.email || to === bob.email);
  expect(letters.length).toBeGreaterThan(5);
  expect(JSON.stringify(letters)).not.toMatch(/DRAW|SWAP|FLIP|PILE|STEAL|TAKE/);
});
