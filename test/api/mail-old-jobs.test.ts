import { expect, test } from "vitest";
import { after, HOUR, MINUTE } from "@/server/platform/time";
import { newId } from "@/server/platform/tokens";
import { signUp } from "../support/accounts";
import { concede, openMatch, passTurn, seat } from "../support/matches";
import { newIdentity, shareSite } from "../support/site";

const testSite = await shareSite({ TURN_EMAIL_DELAY_SECONDS: "86400" });
const { site, mail, person, inbox, advance, settle } = testSite;
const boss = await person({ admin: true });

/** Only the columns that release 0.1.0 had, in one statement, and in place of whatever today's code has queued. */
async function storeAsReleased(rows) {
  await settle();
  await site.db.job.deleteMany();
  mail.messages.length = 0;
  const filled = rows.map((row) => ({
    id: newId(),
    kind: "mail",
    userId: row.payload.userId,
    runAt: site.now(),
    attempts: 0,
    ...row,
  }));
  await site.pool.query(
    `INSERT INTO "Job" (id, kind, payload, "userId", "runAt", attempts, "lastError", "failedAt")
     SELECT * FROM json_to_recordset($1::json) AS row (id text, kind text, payload jsonb, "userId" text,
       "runAt" timestamptz, attempts int, "lastError" text, "failedAt" timestamptz)`,
    [JSON.stringify(filled)],
  );
}

async function turnOf(player) {
  const { id, first } = await seat([player, await person()]);
  if (first !== player) await passTurn(first, id);
  const { revision } = await player.api.match.get.query({ id });
  return { type: "turn", matchId: id, userId: player.id, revision };
}

const subjects = async ({ email }) =>
  (await inbox(email)).map(({ subject }) => subject.replace(/Player\d+/g, "X")).sort();

test("every type of email that the last release queued goes out", async () => {
  const [ann, bob, unconfirmed, stranger] = [await person(), await person(), await signUp(testSite), newIdentity()];
  const turn = await turnOf(ann);
  const toAnn = { matchId: turn.matchId, userId: ann.id };
  const open = await openMatch(ann, { seats: 3, invite: [stranger.email, bob.name] });
  await bob.api.match.decline.mutate({ id: open.id });
  const [invited, declined] = await site.db.invitation.findMany({
    where: { matchId: open.id },
    orderBy: { createdAt: "asc" },
  });
  const payloads = [
    { type: "verify", userId: unconfirmed.id, email: unconfirmed.email, destination: "/" },
    { type: "signIn", email: stranger.email, destination: "/" },
    { type: "reset", email: bob.email, destination: "/" },
    { type: "addressChanged", email: bob.email, name: bob.name },
    { type: "invitation", invitationId: invited.id },
    { type: "declined", invitationId: declined.id },
    { type: "start", ...toAnn },
    turn,
    { ...turn, type: "reminder" },
    { type: "result", matchId: await concede(bob, ann), userId: ann.id },
    { type: "broken", matchId: turn.matchId, userId: boss.id },
  ];
  await storeAsReleased(payloads.map((payload) => ({ payload })));

  expect(await Promise.all([unconfirmed, stranger, bob, ann, boss].map(subjects))).toEqual([
    ["Confirm your email address"],
    ["X invites you to play Platypus", "Your link to sign in to Afterimage"],
    ["Reset your Afterimage password", "Your Afterimage address has changed"],
    [
      "Platypus result: you won",
      "Platypus with X has started",
      "Time is running out in Platypus with X",
      "X declined your Platypus match",
      "Your turn in Platypus with X",
    ],
    ["A match on Afterimage is broken"],
  ]);
  expect(await site.db.job.count()).toBe(0);
});

test("what it held for a digest goes at that time, as one email", async () => {
  const ann = await person();
  const runAt = after(site.now(), 3 * HOUR - (site.now().getTime() % HOUR));
  await ann.api.mail.changePreferences.mutate({ kinds: { turn: "digest" }, digestHour: runAt.getUTCHours() });
  const turns = [await turnOf(ann), await turnOf(ann), await turnOf(ann)];
  await storeAsReleased(turns.map((turn) => ({ payload: { ...turn, wasHeld: true }, runAt })));
  await advance(runAt.getTime() - site.now().getTime() - 1);
  expect(await subjects(ann)).toEqual([]);
  await advance(1);
  expect(await subjects(ann)).toEqual(["Your turn in 3 matches"]);
});

test.each([false, true])(
  "what it had merged and failed to send (a digest: %s) keeps its Message-ID",
  async (wasHeld) => {
    const ann = await person();
    await ann.api.mail.changePreferences.mutate({ kinds: { turn: wasHeld ? "digest" : "now" } });
    const bundled = [
      { ...(await turnOf(ann)), wasHeld },
      { ...(await turnOf(ann)), wasHeld },
    ];
    const id = newId();
    const failure = { attempts: 9, lastError: "Connection timeout", runAt: after(site.now(), 2 * MINUTE) };
    await storeAsReleased([{ id, payload: { ...bundled[0], bundled }, ...failure }]);
    await advance(2 * MINUTE);
    expect(await inbox(ann.email)).toMatchObject([
      { subject: "Your turn in 2 matches", messageId: `<${id}@localhost>` },
    ]);
  },
);

test("what it gave up stays on the admins' list until they retry it, and its lab run finishes", async () => {
  const ann = await person();
  const matchId = await concede(await person(), ann);
  const task = {
    type: "simulate",
    game: "platypus",
    rules: (await ann.api.match.get.query({ id: matchId })).rules,
    seats: 2,
    games: 10,
    strength: "casual",
  };
  const run = await site.db.labRun.create({ data: { id: newId(), task, status: "running", createdAt: site.now() } });
  await storeAsReleased([
    {
      payload: { type: "result", matchId, userId: ann.id },
      attempts: 24,
      lastError: "554 5.7.1",
      failedAt: site.now(),
    },
    { payload: { type: "signIn", email: ann.email, destination: "/" } },
    { id: run.id, kind: "lab", payload: {} },
  ]);
  await expect
    .poll(async () => (await boss.api.admin.labRun.query({ id: run.id })).status, { timeout: 100_000 })
    .toBe("done");
  await settle();
  expect((await boss.api.admin.mailQueue.query()).items).toMatchObject([
    { type: "result", to: ann.name, isGivenUp: true },
  ]);
  await boss.api.admin.retryMail.mutate({});
  expect(await subjects(ann)).toEqual(["Platypus result: you won", "Your link to sign in to Afterimage"]);
});
