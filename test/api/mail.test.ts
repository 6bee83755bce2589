import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { MINUTE } from "@/server/platform/time";
import { signUp, tokenIn } from "../support/accounts";
import { answerTo } from "../support/calls";
import { addOneTurnRuleset, facesIn, move, newTable, openMatch, passTurn, seat } from "../support/matches";
import { newIdentity, type Person, shareSite } from "../support/site";
import { parseMessage } from "../support/smtp";

const testSite = await shareSite({ APP_URL: "https://games.example.org", MAIL_FROM: "Games <games@example.org>" });
const { site, url, mail, person, inbox, advance, signedOut } = testSite;

const turnEmails = async ({ email }: Person): Promise<number> =>
  (await inbox(email)).filter(({ subject }) => subject.startsWith("Your turn")).length;

test("a match sends invitation, start, turn and result, in text and HTML, with a link and no face", async () => {
  const [host, guest] = [await person({ name: "Ann" }), await person({ name: "Bob" })];
  const { id } = await openMatch(host, { invite: ["Bob"], rulesetId: await addOneTurnRuleset(testSite) });
  await testSite.settle();
  const { you } = await guest.api.match.accept.mutate({ id });
  const [first, second] = you === 0 ? [guest, host] : [host, guest];
  await advance(MINUTE);
  await passTurn(first, id);
  await testSite.settle();

  expect(mail.messages.map(({ to, subject }) => `${to} ${subject}`).sort()).toEqual(
    [
      `${guest.email} Ann invites you to play Platypus`,
      `${host.email} Platypus with Bob has started`,
      `${guest.email} Platypus with Ann has started`,
      `${first.email} Your turn in Platypus with ${second.name}`,
      `${first.email} Platypus result: you and ${second.name} share the win`,
      `${second.email} Platypus result: ${first.name} and you share the win`,
    ].sort(),
  );
  for (const { link, html, headers } of mail.messages) {
    expect(link).toBe(`https://games.example.org/m/${id}`);
    expect(html).toContain(`href="${link}"`);
    expect(headers).toMatchObject({ from: "Games <games@example.org>", "auto-submitted": "auto-generated" });
    expect(headers["list-unsubscribe"]).toMatch(/^<https:\/\/games.example.org\/unsubscribe\/[\w-]+>$/);
  }
  expect(facesIn(mail.messages)).toEqual([]);
  expect(new Set(mail.messages.map(({ messageId }) => messageId)).size).toBe(6);
});

test("a name stays text, even one that sign-up would refuse", async () => {
  const [host, guest] = [await person(), await person()];
  await site.db.user.update({ where: { id: host.id }, data: { name: "Zoë <b>&\r\nBcc: x@example.com" } });
  await openMatch(host, { invite: [guest.email] });
  const { html, subject, headers } = await mail.next(guest.email);
  expect(html).toContain("Zoë &#60;b&#62;&#38;");
  expect(html).not.toContain("<b>");
  expect(subject).toMatch(/^Zoë <b>& +Bcc/);
  expect(headers.bcc).toBeUndefined();
});

test("a turn email waits its delay, and comes once, however much the player looks", async () => {
  const { id, first, second } = await newTable(testSite);
  await passTurn(first, id);
  await second.api.match.seen.mutate({ id, revision: 99 });
  await advance(MINUTE - 1);
  expect(await turnEmails(second)).toBe(0);
  await advance(1);
  expect(await turnEmails(second)).toBe(1);
  await move(second, id, { type: "reveal", cell: 0 });
  await advance(60 * MINUTE);
  expect([await turnEmails(first), await turnEmails(second)]).toEqual([0, 1]);
});

test("a player who has begun their turn is not told of it", async () => {
  const { id, first } = await newTable(testSite);
  await move(first, id, { type: "reveal", cell: 0 });
  await advance(MINUTE);
  expect(await turnEmails(first)).toBe(0);
});

test("quick play sends one email, for the turn at which it stopped", async () => {
  const { id, first, second } = await newTable(testSite);
  for (const player of [first, second, first, second]) await passTurn(player, id);
  await advance(MINUTE);
  expect([await turnEmails(first), await turnEmails(second)]).toEqual([1, 0]);
});

test("one click unsubscribes, opening the link does not, and links that are asked for still come", async () => {
  const [host, guest] = [await person(), await person()];
  await openMatch(host, { invite: [guest.email] });
  const { headers } = await mail.next(guest.email);
  expect(headers["list-unsubscribe-post"]).toBe("List-Unsubscribe=One-Click");
  const link = headers["list-unsubscribe"]?.slice(1, -1).replace(site.url, url) ?? "";
  const token = tokenIn({ link });
  const oneClick = {
    method: "POST",
    body: new URLSearchParams("List-Unsubscribe=One-Click"),
    redirect: "error",
  } as const;

  await fetch(link);
  expect((await fetch(link.slice(0, -1), oneClick)).status).toBe(404);
  expect(await signedOut.mail.subscription.query({ token })).toEqual({ email: guest.email, wanted: true });
  expect([(await fetch(link, oneClick)).status, (await fetch(link, oneClick)).status]).toEqual([200, 200]);
  expect(await guest.api.account.me.query()).toMatchObject({ wantsMail: false });

  await seat([host, guest], { invite: [guest.name] });
  await signedOut.account.requestLink.mutate({ purpose: "signIn", email: guest.email });
  await advance(MINUTE);
  expect((await inbox(guest.email)).slice(1)).toMatchObject([{ subject: "Your link to sign in to Afterimage" }]);
  await signedOut.mail.setByLink.mutate({ token, wanted: true });
  await openMatch(host, { invite: [guest.name] });
  expect(await inbox(guest.email)).toHaveLength(3);

  const forged = token.replace(/^.*-/, `${Buffer.from(host.email).toString("base64url")}-`);
  expect(await answerTo(signedOut.mail.setByLink.mutate({ token: forged, wanted: false }))).toMatch(/^NOT_FOUND/);
});

test("an unverified account can neither silence nor write to an address that another has proved", async () => {
  const owner = await person();
  const squatter = await signUp(testSite, { email: owner.email });
  await squatter.api.mail.set.mutate({ wanted: false });
  expect(await owner.api.account.me.query()).toMatchObject({ wantsMail: true });
  await squatter.api.mail.set.mutate({ wanted: true });
  await seat([await person(), squatter]);
  await advance(MINUTE);
  expect(await inbox(owner.email)).toMatchObject([{ subject: "You already have an Afterimage account" }]);
});

test("with no mail server, an email is a file, its link is printed, and the site says so", async () => {
  expect(await signedOut.mail.reach.query()).toEqual({ url: site.url, mailStaysLocal: false, linksStayLocal: false });
  await testSite.settle();
  const setting = vi.spyOn(site.config, "smtpUrl", "get").mockReturnValue(undefined);
  onTestFinished(() => setting.mockRestore());
  const { email } = newIdentity();
  await openMatch(await person(), { invite: [email] });
  await testSite.settle();

  const folder = path.join(site.config.dataDir, "mail");
  const [file = "", ...others] = readdirSync(folder);
  expect([path.extname(file), others]).toEqual([".eml", []]);
  const { headers, link } = await parseMessage(readFileSync(path.join(folder, file)), "");
  expect(headers.to).toBe(email);
  expect(testSite.said).toEqual([expect.stringContaining(link)]);
  expect(await signedOut.match.preview.query({ inviteCode: link })).toMatchObject({ email });
  expect(await signedOut.mail.reach.query()).toMatchObject({ mailStaysLocal: true });
});
