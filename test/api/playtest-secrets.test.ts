import { expect, test } from "vitest";
import { DAY, SECOND } from "@/server/platform/time";
import { loadRealFacts } from "@/server/workshop/lab/real-matches";
import { answerTo, request } from "../support/calls";
import { concede, facesIn, move, playToEnd, playWithBots, seat } from "../support/matches";
import { meet, newPlaytest, playOut } from "../support/playtests";
import { procedures } from "../support/procedures";
import { shareSite } from "../support/site";
import { firstUpdate } from "../support/stream";

const testSite = await shareSite();
const { url, person } = testSite;

const REPLAYS = ["history.frames", "history.outline", "history.replay", "history.review", "match.export"];
const REST = { version: 0, revision: 1, move: { type: "reveal", cell: 0 }, text: "Hello", upTo: 1, isShared: true };

/** The procedures that take a match's id and answer this person about it. */
async function findAnswering({ headers }, id: string): Promise<string[]> {
  const answering = [];
  for (const { name, type } of procedures.filter(({ name }) => /^(match|history|seat|progress)\./.test(name))) {
    const ask = async (id: string): Promise<boolean> =>
      type === "subscription"
        ? firstUpdate(url, headers, { id }).then(Boolean, () => false)
        : (await request(url, type, name, { id, ...REST }, headers)).ok;
    if ((await ask(id)) && !(await ask("unknown"))) answering.push(name);
  }
  return answering.sort();
}

const listed = async ({ owner, rulesetId }) =>
  (await owner.api.playtest.replays.query({ rulesetId })).items.map(({ id }) => id);

test("the owner gets nothing of a running playtest, and afterwards its replay but not its chat", async () => {
  const playtest = await newPlaytest(testSite);
  const { owner } = playtest;
  const table = await meet(playtest, await person(), await person());
  const { id, first } = table;
  await first.api.match.say.mutate({ id, text: "Between ourselves" });
  await move(first, id, { type: "reveal", cell: 0 });
  expect([await findAnswering(owner, id), await listed(playtest)]).toEqual([[], []]);

  await playToEnd(table);
  const { shareCode } = await first.api.match.share.mutate({ id, isShared: true });
  expect([await findAnswering(owner, id), await listed(playtest)]).toEqual([REPLAYS, [id]]);
  const replay = await owner.api.history.replay.query({ id });
  expect(facesIn(replay)).not.toEqual([]);
  expect(replay.match).toMatchObject({ you: null, hasChat: false, chatLength: 0 });
  const seen = JSON.stringify([replay, await owner.api.match.export.query({ id })]);
  for (const secret of ["Between ourselves", shareCode]) expect(seen).not.toContain(secret);
});

test("an owner who has a seat sees what any player sees", async () => {
  const { owner, rulesetId } = await newPlaytest(testSite, { rules: {} });
  const { id } = await seat([owner, await person()], { rulesetId });
  const hand = facesIn(await owner.api.match.get.query({ id }));
  expect(facesIn(await owner.api.history.replay.query({ id }))).toEqual(hand);
  expect(await answerTo(owner.api.match.export.query({ id }))).toMatch(/^FORBIDDEN/);
});

test("an attempt is in no replay, list or figure until its challenge closes", async () => {
  const playtest = await newPlaytest(testSite);
  const { owner, code, rulesetId } = playtest;
  const ann = await person();
  const { id, you } = await ann.api.challenge.play.mutate(await ann.api.playtest.challenge.mutate({ code }));
  await playWithBots(testSite, id, you === 0 ? [ann, null] : [null, ann]);
  await ann.api.playtest.giveFeedback.mutate({ id, fun: 5 });
  const look = async () => {
    await testSite.settle();
    return {
      answering: await findAnswering(owner, id),
      listed: await listed(playtest),
      linked: (await owner.api.playtest.feedback.query({ rulesetId })).items.map(({ matchId }) => matchId),
      counted: (await owner.api.playtest.evidence.query({ rulesetId })).counts.length,
    };
  };
  expect(await look()).toEqual({ answering: [], listed: [], linked: [null], counted: 0 });
  await testSite.advance(3 * DAY);
  expect(await look()).toEqual({ answering: REPLAYS, listed: [id], linked: [id], counted: 1 });
});

test("owning a variant opens no other match, and deleting it closes its own", async () => {
  const [playtest, rival] = [await newPlaytest(testSite), await newPlaytest(testSite)];
  const { owner, variantId, rulesetId } = playtest;
  const [ann, bob] = [await person(), await person()];
  const id = await playOut(playtest, ann, bob);
  expect(await findAnswering(rival.owner, id)).toEqual([]);
  expect(await findAnswering(owner, await concede(ann, bob))).toEqual([]);

  await owner.api.variant.update.mutate({ id: variantId, visibility: "listed" });
  for (const { api } of [rival.owner, ann]) {
    const { feedback, replays, markRead } = api.playtest;
    const input = { rulesetId, upTo: new Date().toISOString() };
    for (const ask of [feedback.query, replays.query, markRead.mutate]) {
      expect(await answerTo(ask(input))).toMatch(/^NOT_FOUND/);
    }
  }
  await owner.api.variant.delete.mutate({ id: variantId });
  expect(await findAnswering(owner, id)).toEqual([]);
});

test("an admin's lab counts no attempt until its challenge closes", async () => {
  const { code, rulesetId } = await newPlaytest(testSite, { game: "cascade", rules: { height: 4 } });
  const ann = await person();
  const { id } = await ann.api.challenge.play.mutate(await ann.api.playtest.challenge.mutate({ code }));
  while ((await ann.api.match.get.query({ id })).status === "playing") {
    await move(ann, id, (await ann.api.match.legalMoves.query({ id }))[0]);
    await testSite.advance(4 * SECOND);
  }
  expect(await loadRealFacts(testSite.site, rulesetId, 1)).toEqual([]);
  await testSite.advance(3 * DAY);
  expect(await loadRealFacts(testSite.site, rulesetId, 1)).toHaveLength(1);
});
