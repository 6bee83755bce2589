import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "@/server/platform/time";
import { signUp } from "../support/accounts";
import { move, openMatch, passTurn, seat } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, mail, person, advance, settle } = testSite;

const subjects = async ({ email }) => (await testSite.inbox(email)).map(({ subject }) => subject);
const advanceToUtcHour = (hour) => advance((hour * HOUR - (site.now().getTime() % DAY) + DAY) % DAY);

async function reader(mailPreferences) {
  const player = await person();
  await player.api.settings.set.mutate({
    mailPreferences: { ...mailPreferences, kinds: { start: "never", ...mailPreferences.kinds } },
  });
  return player;
}

async function awaitTurn(player, options = {}) {
  const { id, first } = await seat([player, await person()], options);
  if (first !== player) await passTurn(first, id);
  return id;
}

test("several waiting turns merge into one email, which leaves out a turn that has been taken", async () => {
  const ann = await reader({});
  const ids = [];
  for (let count = 0; count < 4; count++) {
    ids.push(await awaitTurn(ann));
    await advance(1000);
  }
  await move(ann, ids[1], { type: "reveal", cell: 9 });
  await advance(MINUTE);
  await advance(MINUTE);
  const [letter, ...more] = await testSite.inbox(ann.email);
  expect([letter.subject, more]).toEqual(["Your turn in 3 matches", []]);
  expect(ids.map((id) => letter.text.includes(id) && letter.html.includes(id))).toEqual([true, false, true, true]);
});

test("a digest gathers its kinds into one email at the reader's own hour; never means never", async () => {
  await advanceToUtcHour(12);
  const ann = await reader({
    timeZone: "Asia/Kathmandu",
    kinds: { turn: "digest", invitation: "digest", result: "never" },
  });
  await awaitTurn(ann);
  await openMatch(await person(), { invite: [ann.email] });
  await ann.api.match.resign.mutate({ id: await awaitTurn(ann) });
  await advance(MINUTE);
  await advance(14 * HOUR + 13 * MINUTE);
  expect(await subjects(ann)).toEqual([]);
  await advance(MINUTE);
  expect(await subjects(ann)).toEqual(["2 things have happened in your matches"]);
});

test("quiet hours delay a turn email and never drop it", async () => {
  await advanceToUtcHour(23);
  const ann = await reader({ quiet: { from: 22, to: 7 } });
  await awaitTurn(ann);
  await advance(MINUTE);
  await advance(8 * HOUR - 2 * MINUTE);
  expect(await subjects(ann)).toEqual([]);
  await advance(MINUTE);
  expect(await subjects(ann)).toEqual([expect.stringMatching(/^Your turn in Platypus/)]);
});

test("neither a digest nor quiet hours hold a reminder past the deadline", async () => {
  await advanceToUtcHour(23);
  const ann = await reader({ quiet: { from: 22, to: 7 }, kinds: { reminder: "digest" } });
  await awaitTurn(ann, { turnSeconds: 3600 });
  await advance(48 * MINUTE);
  expect(await subjects(ann)).toEqual([expect.stringMatching(/^Time is running out/)]);
});

test("an unknown time zone is refused", async () => {
  await expect(reader({ timeZone: "Mars/Olympus" })).rejects.toThrow("must be a time zone");
});

test("a corrupt match does not hold up the email that it was merged into", async () => {
  const ann = await reader({});
  const [corrupt, sound] = [await awaitTurn(ann), await awaitTurn(ann)];
  await site.db.match.update({ where: { id: corrupt }, data: { state: {} } });
  await advance(MINUTE);
  expect((await testSite.inbox(ann.email)).map(({ link }) => link)).toEqual([`${site.url}/m/${sound}`]);
});

test("a merged turn email tells like matches apart, and gives each deadline in the reader's zone, the nearest first", async () => {
  await advanceToUtcHour(12);
  const ann = await reader({ timeZone: "Asia/Tokyo" });
  const bob = await person();
  const ids = [];
  for (const days of [3, 1, 3]) {
    const { id, first } = await seat([ann, bob], { turnSeconds: days * 86_400 });
    if (first !== ann) await passTurn(first, id);
    ids.push(id);
  }
  await advance(MINUTE);
  const [{ text }] = await testSite.inbox(ann.email);
  const items = text
    .split("\n\n")
    .slice(0, 3)
    .map((item) => item.split("\n"));
  expect(items.map(([label]) => label)).toEqual([1, 2, 3].map((n) => `${n}. Your turn in Platypus with ${bob.name}`));
  expect(items[0].slice(1)).toEqual([
    expect.stringMatching(/ rules\. Player\d+: 0 and Player\d+: 0\.$/),
    expect.stringMatching(/^About 24 hours left, until .*21:00 GMT\+9\.$/),
    `${site.url}/m/${ids[1]}`,
  ]);
  expect(items[2][2]).toMatch(/^About 3 days left/);
});

test.each([
  ["name", { kinds: { invitation: "never" } }, 0],
  ["name", { kinds: { invitation: "digest" } }, 1],
  ["email", { kinds: { invitation: "never" } }, 0],
  ["email", { quiet: { from: 22, to: 8 } }, 1],
] as const)(
  "an unconfirmed account that is invited by %s keeps its choice of %j",
  async (by, choices, inTheMorning) => {
    await advanceToUtcHour(23);
    const ann = await signUp(testSite);
    await ann.api.mail.changePreferences.mutate(choices);
    const invitations = async () => (await subjects(ann)).filter((subject) => subject.includes("invites you"));
    const { id } = await openMatch(await person(), { invite: [ann[by]] });
    expect(await invitations()).toEqual([]);
    expect(await site.db.link.count({ where: { invitation: { matchId: id } } })).toBe(0);
    await advanceToUtcHour(8);
    expect(await invitations()).toHaveLength(inTheMorning);
  },
);

const DIGEST = { kinds: { turn: "digest" }, digestHour: 20 };
const QUIET = { quiet: { from: 10, to: 20 } };

test.each([
  [DIGEST, { digestHour: 15 }, 15],
  [DIGEST, { digestHour: 22 }, 22],
  [DIGEST, { timeZone: "Asia/Dubai" }, 16],
  [DIGEST, { kinds: { turn: "now" } }, 13],
  [DIGEST, { kinds: { turn: "never" } }, null],
  [DIGEST, { quiet: { from: 19, to: 22 } }, 22],
  [QUIET, { quiet: null }, 13],
  [QUIET, { quiet: { from: 10, to: 22 } }, 22],
  [QUIET, { kinds: { turn: "digest" }, digestHour: 22 }, 22],
])(
  "an email held under %j, whose reader chooses %j at 13:00, goes at the hour %j",
  async (before, changes, expected) => {
    await advanceToUtcHour(12);
    const ann = await reader(before);
    await awaitTurn(ann);
    await advanceToUtcHour(13);
    await ann.api.mail.changePreferences.mutate(changes);
    let sentAt = null;
    for (const hour of [13, 15, 16, 20, 22]) {
      await advanceToUtcHour(hour);
      if ((await subjects(ann)).length > 0) sentAt ??= hour;
    }
    expect([sentAt, (await subjects(ann)).length]).toEqual([expected, expected ? 1 : 0]);
  },
);

test("a retry that falls in quiet hours waits for their end, and a digest's retry does not wait for the next digest", async () => {
  await advanceToUtcHour(20);
  const [ann, bob] = [
    await reader({ quiet: { from: 22, to: 7 } }),
    await reader({ kinds: { turn: "digest" }, digestHour: 21 }),
  ];
  await awaitTurn(ann);
  await awaitTurn(bob);
  await settle();
  mail.misbehave({ at: "RCPT", reply: "451 4.3.0 Try later" });
  await advance(MINUTE);
  await advanceToUtcHour(21);
  mail.recover();
  await advanceToUtcHour(3);
  expect([(await subjects(ann)).length, (await subjects(bob)).length]).toEqual([0, 1]);
  await advanceToUtcHour(7);
  expect(await subjects(ann)).toHaveLength(1);
});

test("the part of a failed email that its reader has since moved to the digest goes later, as another email", async () => {
  await advanceToUtcHour(23);
  const ann = await reader({ quiet: { from: 22, to: 7 }, digestHour: 12 });
  await awaitTurn(ann);
  await openMatch(await person(), { invite: [ann.name] });
  await advance(MINUTE);
  mail.misbehave("failAfterData");
  await advanceToUtcHour(7);
  mail.recover();
  await ann.api.mail.changePreferences.mutate({ kinds: { invitation: "digest" } });
  await advanceToUtcHour(8);
  await advanceToUtcHour(12);
  const [turn, invitation, ...more] = await testSite.inbox(ann.email);
  expect([turn.subject, invitation.subject, more]).toEqual([
    expect.stringMatching(/^Your turn/),
    expect.stringMatching(/invites/),
    [],
  ]);
  expect(invitation.messageId).not.toBe(turn.messageId);
});

test("saves of different choices, at the same moment too, keep each other", async () => {
  const { api } = await person();
  expect(await api.mail.choices.query()).toMatchObject({ hasTimeZone: false });
  const changes = [{ kinds: { turn: "digest" } }, { kinds: { result: "never" } }, { timeZone: "Europe/Lisbon" }, QUIET];
  await Promise.all(changes.map((change) => api.mail.changePreferences.mutate(change)));
  expect(await api.mail.choices.query()).toMatchObject({
    hasTimeZone: true,
    preferences: { kinds: { turn: "digest", result: "never", start: "now" }, timeZone: "Europe/Lisbon", ...QUIET },
  });
});
