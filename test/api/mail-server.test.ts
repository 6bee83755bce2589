import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { emailChannel } from "@/server/notifications/channels/email/email-channel";
import { smtpOptions } from "@/server/notifications/channels/email/smtp";
import { DAY, HOUR, MINUTE, SECOND } from "@/server/platform/time";
import { answerTo } from "../support/calls";
import { makeCertificate } from "../support/certificate";
import { openMatch } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";
import { type MailServerOptions, startMailServer } from "../support/smtp";

const testSite = await shareSite({ APP_URL: "https://games.example.org" });
const { site, mail, person, inbox, advance, settle, signedOut } = testSite;
const boss = await person({ admin: true });
const { admin } = boss.api;
// Or else the queue would fill with the news that their tables have expired.
await boss.api.mail.set.mutate({ wanted: false });
const certificate = makeCertificate();
const PASSWORD = "p@ss word/é";

afterEach(async () => {
  vi.restoreAllMocks();
  mail.recover();
  await settle();
  await site.db.job.deleteMany();
  await site.db.serviceFault.deleteMany();
});

const useUrl = (url?: string) => vi.spyOn(site.config, "smtpUrl", "get").mockReturnValue(url);

/** A listener that wants a password, and the way to point the site at it. */
async function startProvider(options: MailServerOptions = { certificate }) {
  const provider = await startMailServer({ password: PASSWORD, ...options });
  onTestFinished(provider.close);
  function connect({ password = PASSWORD, isTrusted = true, isRemote = false } = {}) {
    const url = Object.assign(new URL(provider.url), { username: "games", password: encodeURIComponent(password) });
    // This reaches the same listener, by a name that the site does not know as loopback.
    if (isRemote) url.hostname = "0.0.0.0";
    const trust = `?tls.servername=localhost&tls.ca=${encodeURIComponent(certificate.cert)}`;
    useUrl(url.href + (isTrusted ? trust : ""));
  }
  return { provider, connect };
}

async function invite(email = newIdentity().email) {
  await openMatch(boss, { invite: [email] });
  return email;
}

async function askToSignIn(email = newIdentity().email) {
  await signedOut.account.requestLink.mutate({ purpose: "signIn", email });
  return email;
}

async function queue() {
  await settle();
  return admin.mailQueue.query();
}

const checklist = async () => (await admin.overview.query()).checklist.find(({ title }) => title === "Mail");
const lastAudit = async () => (await admin.audit.query({})).items[0].text;

test.each([false, true])(
  "the password goes over TLS (from the first byte: %s), after the site's own name",
  async (isSmtps) => {
    const { provider, connect } = await startProvider({ certificate, isSmtps });
    connect({ isRemote: true });
    await provider.next(await askToSignIn());
    expect(provider.logins).toEqual([{ password: PASSWORD, isSecure: true }]);
    expect(provider.greetings).toEqual(["games.example.org"]);
  },
);

test.each([
  ["offers no STARTTLS", {}, { isRemote: true }],
  ["has a certificate that nobody vouches for", { certificate }, { isTrusted: false }],
])("a server that %s never sees the password, and admins are told", async (_, server, client) => {
  const { provider, connect } = await startProvider(server);
  connect(client);
  await invite();
  expect(await queue()).toMatchObject({ fault: { cause: "tls" }, items: [{ isGivenUp: false }] });
  expect([provider.logins, provider.messages]).toEqual([[], []]);
});

test("on loopback, a password needs no TLS", async () => {
  const { provider, connect } = await startProvider({});
  connect();
  await provider.next(await askToSignIn());
  expect(provider.logins).toEqual([{ password: PASSWORD, isSecure: false }]);
});

test.each([
  ["http://192.168.1.5:3000", "[192.168.1.5]"],
  ["http://[fd00::5]", "[IPv6:fd00::5]"],
  ["https://spiele.bücher.example", "spiele.xn--bcher-kva.example"],
])("the site at %s greets as %s", (siteUrl, name) => {
  expect(smtpOptions(mail.url, siteUrl).name).toBe(name);
});

test("a wrong password backs the whole site off, leaves no live link, and expires sign-in mail", async () => {
  const { provider, connect } = await startProvider();
  connect({ password: "wrong" });
  const late = await askToSignIn();
  await settle();
  const invited = [];
  for (let count = 0; count < 6; count++) invited.push(await invite());
  for (let count = 0; count < 12; count++) await advance(15 * MINUTE);
  const before = provider.logins.length;
  for (let count = 0; count < 7; count++) await advance(2 * MINUTE);
  expect(provider.logins.length).toBe(before);
  await advance(MINUTE);
  expect(provider.logins.length).toBe(before + 1);
  expect(
    await site.db.link.count({ where: { OR: [{ email: late }, { invitation: { email: { in: invited } } }] } }),
  ).toBe(0);
  expect(await queue()).toMatchObject({ total: 6, fault: { cause: "signIn", detail: expect.stringContaining("535") } });
  expect(await checklist()).toMatchObject({ isDone: false, text: expect.stringContaining("password in SMTP_URL") });

  connect();
  await advance(15 * MINUTE);
  expect(provider.messages.map(({ to }) => to).sort()).toEqual(invited.sort());
  expect(await queue()).toMatchObject({ total: 0, fault: null });
});

test.each([
  ["RCPT", "530 5.7.0 Authentication required", "signIn"],
  ["RCPT", "554 5.7.1 Relay access denied", "policy"],
  ["RCPT", "550 5.4.5 Daily sending quota exceeded", "quota"],
  ["RCPT", "553 5.1.8 Domain of sender does not exist", "policy"],
  ["RCPT", "550 5.1.0 Sender address rejected: User unknown", "policy"],
  ["RCPT", "421 4.3.2 Shutting down", "unreachable"],
  ["MAIL", "553 5.7.1 Not your address", "sender"],
] as const)(
  "%s answered by “%s” is the site's fault: the email is kept, and goes once mended",
  async (at, reply, cause) => {
    mail.misbehave({ at, reply });
    const email = await invite();
    for (let day = 0; day < 8; day++) await advance(DAY);
    expect(await queue()).toMatchObject({
      fault: { cause },
      items: [{ type: "invitation", to: email, isGivenUp: false }],
    });
    expect(await checklist()).toMatchObject({ isDone: false });
    mail.recover();
    await advance(HOUR);
    expect(await inbox(email)).toHaveLength(1);
    expect(await checklist()).toMatchObject({ isDone: true });
  },
);

test("one address that the server's rules refuse holds up nobody else", async () => {
  const { email } = newIdentity();
  mail.misbehave({ at: "RCPT", reply: "554 5.7.1 Access denied", only: email });
  await invite(email);
  await settle();
  expect(await inbox(await askToSignIn())).toHaveLength(1);
});

test("an address that does not exist is tried once, whatever it is called", async () => {
  const email = "sender.address@example.com";
  mail.misbehave({ at: "RCPT", reply: `550 5.1.1 <${email}>: No such user` });
  await invite(email);
  await advance(DAY);
  expect(await queue()).toMatchObject({ fault: null, items: [{ attempts: 1, isGivenUp: true }] });
});

test("refusals are counted apart from failures that pass, and an admin can send what was given up", async () => {
  mail.misbehave({ at: "RCPT", reply: "451 4.7.1 Greylisted" });
  const email = await invite();
  for (let count = 1; count < 23; count++) await advance(HOUR);
  mail.misbehave({ at: "RCPT", reply: "552 5.2.2 Mailbox full" });
  await advance(HOUR);
  expect((await queue()).items).toMatchObject([{ attempts: 24, isGivenUp: false }]);
  for (let count = 0; count < 3; count++) await advance(HOUR);
  expect((await queue()).items).toMatchObject([{ attempts: 26, isGivenUp: true }]);
  mail.recover();
  await admin.retryMail.mutate({});
  expect(await inbox(email)).toHaveLength(1);
});

test("a failure that may pass is retried for five days", async () => {
  mail.misbehave({ at: "RCPT", reply: "452 4.2.2 Mailbox full" });
  await invite();
  for (let count = 0; count < 9; count++) await advance(DAY / 2);
  expect((await queue()).items).toMatchObject([{ isGivenUp: false }]);
  await advance(DAY / 2);
  expect((await queue()).items).toMatchObject([{ isGivenUp: true }]);
});

test("a server that is slow to accept an email is given the ten minutes of RFC 5321, and gets it once", async () => {
  expect(smtpOptions(mail.url, site.url).socketTimeout).toBe(10 * MINUTE);
  expect(emailChannel.kind.timeLimitMs).toBeGreaterThan(10 * MINUTE);
  mail.misbehave("hangAfterData");
  const email = await invite();
  await mail.next(email);
  await testSite.skip(65 * SECOND);
  // The worker has looked at the queue again by the time that this arrives.
  await mail.next(await askToSignIn());
  mail.recover();
  await advance(HOUR);
  expect(await inbox(email)).toHaveLength(1);
});

test("12 emails to a server that hangs hold up neither a sign-in link nor a lab run", async () => {
  mail.misbehave("hangAfterGreeting");
  const begun = mail.greetings.length;
  const invited = [];
  for (let count = 0; count < 12; count++) invited.push(await invite());
  await expect.poll(() => mail.greetings.length).toBe(begun + emailChannel.kind.concurrency);
  // This leaves the hung connections as they are.
  mail.misbehave({ at: "RCPT", reply: "550 5.1.1 No", only: "nobody@example.com" });
  await mail.next(await askToSignIn());
  const { id } = await admin.startLab.mutate({ type: "simulate", game: "platypus", rules: {}, seats: 2, games: 10 });
  await expect.poll(async () => (await admin.labRun.query({ id })).status, { timeout: 100_000 }).toBe("done");
  expect(await site.db.job.count({ where: { kind: "email" } })).toBe(12);

  mail.misbehave("hang");
  mail.recover();
  await advance(MINUTE);
  for (const email of invited) expect(await inbox(email)).toHaveLength(1);
});

test.each([
  ["ben@bücher.example", "ben@xn--bcher-kva.example"],
  ["tom&ann@example.com", "tom&ann@example.com"],
  ["jörg@bücher.example", "jörg@"],
])("%s gets its mail, and can unsubscribe", async (email, inHeader) => {
  await invite(email);
  const { headers } = await mail.next(email);
  expect(Buffer.from(headers.to, "latin1").toString()).toContain(inHeader);
  const token = /unsubscribe\/(.+)>/.exec(headers["list-unsubscribe"])[1];
  expect(await signedOut.mail.subscription.query({ token })).toEqual({ email, wanted: true });
});

test.each(["refuse", "rejectRecipient"] as const)(
  "after a test email meets “%s”, the checklist and audit log say so",
  async (trouble) => {
    expect(await checklist()).toMatchObject({ isDone: true });
    mail.misbehave(trouble);
    expect(await answerTo(admin.sendTestMail.mutate())).toMatch(/^CONFLICT: The mail server did not take it/);
    expect(await checklist()).toMatchObject({ isDone: false });
    expect(await lastAudit()).toBe("Tried to send a test email, which failed.");

    const email = await invite();
    await settle();
    mail.recover();
    await admin.sendTestMail.mutate();
    expect(await lastAudit()).toBe("Sent a test email.");
    expect(await inbox(email)).toHaveLength(1);
    expect(await checklist()).toMatchObject({ isDone: true });
  },
);

test("with no mail server, nothing says that a test email was sent", async () => {
  useUrl(undefined);
  await admin.sendTestMail.mutate();
  expect(await lastAudit()).toMatch(/^Saved a test email to the mail folder/);
  expect(await checklist()).toMatchObject({ isDone: false });
});
