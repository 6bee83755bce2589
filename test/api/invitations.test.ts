import { expect, test } from "vitest";
import { DAY } from "@/server/platform/time";
import { askForLink, enter, signUp, tokenIn, verify } from "../support/accounts";
import { answerTo, tally, times } from "../support/calls";
import { openMatch } from "../support/matches";
import { newIdentity, type Person, shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, mail, signedOut } = testSite;

const invitedTo = async ({ api }: Person): Promise<string[]> =>
  (await api.match.list.query({ shelf: "invited" })).items.map(({ id }) => id);
const emailedCode = async (email: string): Promise<string> => tokenIn(await mail.next(email, /invites you/));

test("an invitation by name holds its seat, shows on the home page, and is accepted", async () => {
  const [host, guest, stranger] = [await person(), await person(), await person()];
  const { id, inviteCode } = await openMatch(host, { invite: [guest.name.toUpperCase()] });
  expect((await mail.next(guest.email)).link).toBe(`${site.url}/m/${id}`);
  expect(await invitedTo(guest)).toEqual([id]);
  expect(await guest.api.match.get.query({ id })).toMatchObject({
    you: null,
    inviteCode: null,
    invitations: [{ to: guest.name, yours: true }],
  });
  expect(await answerTo(stranger.api.match.join.mutate({ inviteCode }))).toMatch(/^CONFLICT: The seats left are held/);
  expect(await guest.api.match.accept.mutate({ id })).toMatchObject({ status: "playing", invitations: [] });
  expect(await guest.api.match.accept.mutate({ id })).toMatchObject({ revision: 2 });
  expect(await invitedTo(guest)).toEqual([]);
});

test("inviting an address goes the same way whether or not it has an account", async () => {
  const [host, member] = [await person(), await person()];
  const observe = async (email: string): Promise<string> => {
    const match = await openMatch(host, { seats: 3, invite: [email] });
    const again = await answerTo(host.api.match.invite.mutate({ id: match.id, invite: [email] }));
    const message = await mail.next(email);
    const preview = await signedOut.match.preview.query({ inviteCode: tokenIn(message) });
    const seen = JSON.stringify([match, again, preview, message.subject]);
    return seen.replaceAll(email, "ADDRESS").replace(/"[a-z0-9]{16,}"/g, "RANDOM");
  };
  expect(await observe(member.email)).toBe(await observe(newIdentity().email));
  expect(await invitedTo(member)).toHaveLength(1);
});

test("inviting a seated player's address does not tell that it is theirs, and only the host sees it", async () => {
  const [host, guest] = [await person(), await person()];
  const { id, inviteCode } = await openMatch(host, { seats: 4 });
  await guest.api.match.join.mutate({ inviteCode });
  const { email } = newIdentity();
  const { invitations } = await host.api.match.invite.mutate({ id, invite: [guest.email, email] });
  expect(invitations.map(({ to }) => to)).toEqual([guest.email, email]);
  expect(JSON.stringify(await guest.api.match.get.query({ id }))).not.toContain("@");
});

test("the emailed link survives sign-up, seats an unverified account, and works for one person", async () => {
  const { email } = newIdentity();
  const { id } = await openMatch(await person(), { seats: 3, invite: [email] });
  const inviteCode = await emailedCode(email);
  const destination = `/join/${inviteCode}`;
  expect(await signedOut.match.preview.query({ inviteCode })).toMatchObject({ matchId: id, email, obstacle: null });
  const input = { name: "Newcomer", email, password: "otters juggle pebbles", destination };
  const admission = await signedOut.account.signUp.mutate(input);
  expect(admission.destination).toBe(destination);

  const guest = await enter(testSite, admission);
  expect(await guest.api.match.join.mutate({ inviteCode })).toMatchObject({ id, you: 1, invitations: [] });
  expect(await answerTo((await person()).api.match.join.mutate({ inviteCode }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo(signedOut.match.preview.query({ inviteCode }))).toMatch(/^NOT_FOUND/);
});

test("a used personal link still leads its user to the match, after a double click or days later", async () => {
  const guest = await person();
  const { id } = await openMatch(await person(), { invite: [guest.email] });
  const inviteCode = await emailedCode(guest.email);
  expect(await tally(times(5, () => guest.api.match.join.mutate({ inviteCode })))).toEqual({ OK: 5 });
  await testSite.advance(3 * DAY);
  expect(await guest.api.match.preview.query({ inviteCode })).toMatchObject({ matchId: id, youAreSeated: true });
});

test("a personal link that several people use at once seats one, though other seats are free", async () => {
  const { email } = newIdentity();
  await openMatch(await person(), { seats: 5, invite: [email] });
  const inviteCode = await emailedCode(email);
  const rivals = await Promise.all(times(4, () => person()));
  expect(await tally(rivals.map(({ api }) => api.match.join.mutate({ inviteCode })))).toEqual({ OK: 1, NOT_FOUND: 3 });
});

test("a personal link expires, but the seat is still held for the address's owner", async () => {
  const guest = await person();
  const { id } = await openMatch(await person(), { invite: [guest.email] });
  const inviteCode = await emailedCode(guest.email);
  await testSite.advance(14 * DAY);
  expect(await answerTo(guest.api.match.join.mutate({ inviteCode }))).toMatch(/^NOT_FOUND/);
  expect(await guest.api.match.accept.mutate({ id })).toMatchObject({ status: "playing" });
});

test("an unverified address claims no invitation, and its true owner gets it", async () => {
  const squatter = await signUp(testSite);
  const { id, inviteCode } = await openMatch(await person(), { invite: [squatter.email] });
  expect(await invitedTo(squatter)).toEqual([]);
  expect(await answerTo(squatter.api.match.accept.mutate({ id }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo(squatter.api.match.get.query({ id }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo(squatter.api.match.join.mutate({ inviteCode }))).toMatch(/^CONFLICT/);

  const token = await askForLink(testSite, "signIn", squatter.email);
  const owner = await enter(testSite, await signedOut.account.signInWithLink.mutate({ token, name: "True owner" }));
  expect(await invitedTo(owner)).toEqual([id]);
  expect(await invitedTo(squatter)).toEqual([]);
});

test("verifying an address brings its invitations", async () => {
  const guest = await signUp(testSite);
  const { id } = await openMatch(await person(), { invite: [guest.email.toUpperCase()] });
  await verify(testSite, guest);
  expect(await invitedTo(guest)).toEqual([id]);
});

test("somebody invited by both name and address takes one seat and frees the other", async () => {
  const guest = await person();
  const { inviteCode } = await openMatch(await person(), { seats: 3, invite: [guest.name, guest.email] });
  expect(await guest.api.match.join.mutate({ inviteCode })).toMatchObject({ status: "open", invitations: [] });
});

test("declining frees the seat and tells the host, who can invite again", async () => {
  const [host, guest] = [await person(), await person()];
  const { id } = await openMatch(host, { invite: [guest.name] });
  await guest.api.match.decline.mutate({ id });
  expect((await mail.next(host.email)).subject).toBe(`${guest.name} declined your Platypus match`);
  expect(await invitedTo(guest)).toEqual([]);
  expect(await answerTo(guest.api.match.accept.mutate({ id }))).toMatch(/^NOT_FOUND/);
  const { invitations } = await host.api.match.invite.mutate({ id, invite: guest.name });
  expect(invitations).toMatchObject([{ to: guest.name, declined: false }]);
  expect(await guest.api.match.accept.mutate({ id })).toMatchObject({ status: "playing" });
});

test("a personal link declines without an account; the shared code declines for nobody", async () => {
  const { email } = newIdentity();
  const shared = (await openMatch(await person(), { invite: [email] })).inviteCode;
  const inviteCode = await emailedCode(email);
  expect(await answerTo(signedOut.match.declineByLink.mutate({ inviteCode: shared }))).toMatch(/^NOT_FOUND/);
  await signedOut.match.declineByLink.mutate({ inviteCode });
  const { api } = await person();
  expect(await answerTo(api.match.join.mutate({ inviteCode }))).toMatch(/^NOT_FOUND/);
  expect(await api.match.join.mutate({ inviteCode: shared })).toMatchObject({ status: "playing" });
});

test("withdrawing kills the link, and reaches no other match's invitation", async () => {
  const [host, other, guest] = [await person(), await person(), await person()];
  const { id, invitations } = await openMatch(host, { invite: [guest.email] });
  const [inviteCode, invitationId] = [await emailedCode(guest.email), invitations[0]?.id ?? ""];
  await other.api.match.withdraw.mutate({ id: (await openMatch(other)).id, invitationId });
  expect(await invitedTo(guest)).toEqual([id]);
  expect(await host.api.match.withdraw.mutate({ id, invitationId })).toMatchObject({ invitations: [] });
  expect(await answerTo(guest.api.match.join.mutate({ inviteCode }))).toMatch(/^NOT_FOUND/);
});

test("a guest can leave and come back; only the host can manage the table", async () => {
  const [host, guest] = [await person(), await person()];
  const { id, inviteCode } = await openMatch(host, { seats: 3 });
  await guest.api.match.join.mutate({ inviteCode });
  const { start, cancel, invite, withdraw } = guest.api.match;
  const attempts = [
    start.mutate({ id }),
    cancel.mutate({ id }),
    invite.mutate({ id, invite: "a@example.com" }),
    withdraw.mutate({ id, invitationId: "any" }),
  ];
  expect(await tally(attempts)).toEqual({ FORBIDDEN: 4 });
  expect(await answerTo(host.api.match.leave.mutate({ id }))).toMatch(/^BAD_REQUEST: The host cannot leave/);
  await guest.api.match.leave.mutate({ id });
  expect(await answerTo(guest.api.match.get.query({ id }))).toMatch(/^NOT_FOUND/);
  expect(await answerTo(host.api.match.start.mutate({ id }))).toBe("BAD_REQUEST: This match needs at least 2 players.");
  expect((await guest.api.match.join.mutate({ inviteCode })).players).toHaveLength(2);
});

test("starting early drops the invitations, and closes the table", async () => {
  const [host, guest, late] = [await person(), await person(), await person()];
  const { id, inviteCode } = await openMatch(host, { seats: 4, invite: [late.name] });
  await guest.api.match.join.mutate({ inviteCode });
  expect(await host.api.match.start.mutate({ id })).toMatchObject({ status: "playing", seats: 2, inviteCode: null });
  expect(await invitedTo(late)).toEqual([]);
  const attempts = [
    late.api.match.join.mutate({ inviteCode }),
    guest.api.match.leave.mutate({ id }),
    host.api.match.cancel.mutate({ id }),
    host.api.match.invite.mutate({ id, invite: late.name }),
  ];
  expect(await tally(attempts)).toEqual({ CONFLICT: 4 });
});

test("a cancelled match takes nobody and keeps its seed", async () => {
  const [host, guest] = [await person(), await person()];
  const { id, inviteCode } = await openMatch(host, { invite: [guest.name] });
  expect(await host.api.match.cancel.mutate({ id })).toMatchObject({ status: "cancelled", seed: null });
  expect(await invitedTo(guest)).toEqual([]);
  expect(await answerTo(guest.api.match.join.mutate({ inviteCode }))).toBe("CONFLICT: This match was cancelled.");
});

test.each([" CODE\n", "LINK", "LINK/", "LINK?utm_source=chat", "LINK#top", "<LINK>", "LINK."])(
  "a code can be pasted as %j",
  async (form) => {
    const { id, inviteCode } = await openMatch(await person());
    const pasted = form.replace("CODE", inviteCode.toUpperCase()).replace("LINK", `${site.url}/join/${inviteCode}`);
    expect(await signedOut.match.preview.query({ inviteCode: pasted })).toMatchObject({ matchId: id });
  },
);

const listHost = await person({ name: "Host" });
for (const name of ["Ann", "Ann Lee", "Bob", "O'Neil", "Lee", "J.R.", "Jan ‘t Hart", "Marcel·la"])
  await person({ name });

test.each([
  ["ann bob", ["Ann", "Bob"]],
  ["Ann Lee Bob", ["Ann Lee", "Bob"]],
  ["Ann, Lee", ["Ann", "Lee"]],
  ["Ann, ANN, cy@example.com Cy@Example.com", ["Ann", "cy@example.com"]],
  ["Ann, Bob and O’Neil.", ["Ann", "Bob", "O'Neil"]],
  ["J.R. and Bob", ["J.R.", "Bob"]],
  ["['Ann Lee', 'Bob', 'cy@example.com']", ["Ann Lee", "Bob", "cy@example.com"]],
  ["‘Ann’, ‘cy@example.com’", ["Ann", "cy@example.com"]],
  ["Jan ‘t Hart Marcel·la, tom&ann@example.com", ["Jan 't Hart", "Marcel·la", "tom&ann@example.com"]],
  ["Ben <Ben@Bücher.example>; ben@xn--bcher-kva.example", ["ben@bücher.example"]],
  ["Ann・Bob", ["Ann", "Bob"]],
  ["@ann @bob", ["Ann", "Bob"]],
  ["Lee, Cy <cy@example.com>; Lee, Di <di@example.com>", ["cy@example.com", "di@example.com"]],
  ["Bob\r\ncy@example.com.\r\n\r\n", ["Bob", "cy@example.com"]],
])("the list %j invites %j", async (pasted, expected) => {
  const { invitations } = await openMatch(listHost, { seats: 5, invite: [pasted] });
  expect(invitations.map(({ to }) => to)).toEqual(expected);
});

test.each([
  ["Ann, Nobody", "Nobody here is called “Nobody”"],
  ["host", "Host is you"],
  [listHost.email, "is you"],
  ["Ann, Bob, Lee", "You are inviting 3, but 2 seats are free"],
  ["cy＠example.com", "is not an email address"],
  ["cy@example", "is not an email address"],
  ['"cy@example.org"@example.com', "is not an email address"],
  ["Ann ".repeat(101), "That list is too long"],
])("the list %j is refused, and no match is made", async (pasted, reason) => {
  const before = await site.db.match.count();
  expect(await answerTo(openMatch(listHost, { seats: 3, invite: [pasted] }))).toContain(reason);
  expect(await site.db.match.count()).toBe(before);
});
