import { codeIn } from "../test/support/smtp";
import { expect, expectAccessible, newPerson, PASSWORD, PHONE, test } from "./support/fixtures";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** From a page with the list of sign-ins, to a browser that is signed out. */
async function carry(from, to) {
  await press(from, "Play on another device");
  await expect(from.getByRole("img", { name: "A QR code" }).locator("path")).toHaveAttribute("d", /^M/);
  await expectAccessible(from);
  await to.goto(`/device?code=${await from.getByText(/^[A-Z]{4}-[A-Z]{4}$/).textContent()}`);
  await press(to, "Ask to sign in");
  const checkNumber = await to.getByText(/^\d\d$/).textContent();
  await to.reload();
  await expect(to.getByText(checkNumber, { exact: true })).toBeVisible();
  await expect(from.getByRole("dialog")).toContainText(new RegExp(`on \\w+ asks to sign in as you.*${checkNumber}`));
  await press(from, "Approve");
  await to.getByRole("button", { name: /^Continue as/ }).click();
  await expect(to).toHaveURL("/");
  await press(from, "Done");
}

test("a guest finds the way to another device, and plays there", async ({ site }) => {
  const [phone, laptop] = [await site.visitor(PHONE), await site.visitor()];
  const { ticket } = (
    await (await phone.request.post("/api/trpc/account.enterAsGuest", { data: { name: "Gus" } })).json()
  ).result.data;
  const { csrfToken } = await (await phone.request.get("/api/auth/csrf")).json();
  await phone.request.post("/api/auth/callback/ticket", { form: { csrfToken, ticket }, maxRedirects: 0 });
  await phone.goto("/");
  await phone.getByRole("link", { name: "Play on another device" }).click();
  await carry(phone, laptop);
  await laptop.getByRole("link", { name: "Settings" }).click();
  await expect(laptop.getByRole("heading", { level: 1 })).toHaveText("Gus (guest)");
  await expect(laptop.getByRole("region", { name: "Your devices" }).getByRole("listitem")).toHaveCount(2);
  await expectAccessible(laptop);
});

test("a typed code signs up, and another confirms who it is on a carried sign-in", async ({ site }) => {
  const [laptop, phone] = [await site.visitor(), await site.visitor(PHONE)];
  const { name, email } = newPerson("Ann");
  await laptop.goto("/account");
  await laptop.locator("html[data-hydrated]").waitFor();
  await press(laptop, "Use an emailed link instead");
  await laptop.getByLabel("Email").fill(email);
  await press(laptop, "Email me a link");
  await laptop.getByLabel("Code").fill(codeIn(await site.mail.next(email)).toLowerCase());
  await press(laptop, "Use the code");
  await laptop.getByLabel("Name").fill(name);
  await press(laptop, "Create my account");
  await expect(laptop).toHaveURL("/account");
  await laptop.getByText("(this one)").waitFor();

  await carry(laptop, phone);
  await phone.goto("/account");
  await press(phone, "Create a token");
  await phone.getByLabel("What is it for?").fill("My bot");
  await press(phone, "Create it");
  await press(phone, "Email me a code");
  await phone.getByLabel("Code").fill(codeIn(await site.mail.next(email, /code$/)));
  await expectAccessible(phone);
  await press(phone, "Confirm");
  await expect(phone.getByLabel("Your new token")).toHaveValue(/^afterimage_/);
});

test("deleting an account from a carried sign-in asks for the password", async ({ site }) => {
  const [ann, phone] = [await site.player("Ann"), await site.visitor(PHONE)];
  await ann.page.goto("/account");
  await ann.page.getByText("(this one)").waitFor();
  await carry(ann.page, phone);
  await phone.goto("/account");
  await phone.getByText("(this one)").waitFor();
  await press(phone, "Delete my account");
  await press(phone, "Yes, delete it");
  const proof = phone.getByRole("dialog", { name: "Confirm that it is you" });
  await press(proof, "Close");
  await expect(phone.getByText("This needs a recent sign-in.")).toBeVisible();
  await press(phone, "Yes, delete it");
  await proof.getByLabel("Current password").fill(PASSWORD);
  await press(proof, "Confirm");
  await expect(phone).toHaveURL("/");
  expect(await ann.api.account.me.query()).toBeNull();
});
