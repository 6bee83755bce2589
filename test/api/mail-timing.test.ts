import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "@/server/platform/time";
import { move, openMatch, passTurn, seat } from "../support/matches";
import { shareSite } from "../support/site";

const testSite = await shareSite();
const { site, person, advance } = testSite;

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
