import { expect, test } from "vitest";
import { verifyRecord } from "@/games/record";
import { DAY } from "@/server/platform/time";
import { answerTo, tally } from "../support/calls";
import { cardsIn } from "../support/cascade";
import { scorePair } from "../support/challenges";
import { facesIn, passTurn } from "../support/matches";
import { type Person, shareSite } from "../support/site";
import { firstUpdate } from "../support/stream";

const testSite = await shareSite();
const { site, url, person, advance, signedOut } = testSite;
const admin = await person({ admin: true });

/** Makes moves that show faces, and returns the first of them. */
async function showFaces(player: Person, id: string, game: string) {
  const { match } = player.api;
  let now = await match.get.query({ id });
  for (; now.turn !== now.you; now = await match.get.query({ id })) await advance(60_000);
  await (game === "cascade" ? scorePair(testSite, player, id) : passTurn(player, id));
  const { move } = await site.db.logEntry.findFirstOrThrow({ where: { matchId: id, version: now.version } });
  return { id, version: now.version, move };
}

const download = async ({ headers }: Person, file: string) =>
  (await fetch(`${url}/api/download/${file}`, { headers })).text();

/** Everything that answers about a match, for somebody who may look at it. */
const readExits = ({ api: { match }, headers }: Person, id: string) =>
  Promise.all([
    match.get.query({ id }),
    match.since.query({ id }),
    match.log.query({ id }),
    match.scenes.query({ id, from: 0 }),
    match.legalMoves.query({ id }),
    firstUpdate(url, headers, { id, after: 0 }),
  ]);

const tryHistory = ({ api: { match, history } }: Pick<Person, "api">, id: string, shareCode?: string) =>
  tally([
    match.export.query({ id, shareCode }),
    history.replay.query({ id, shareCode }),
    history.outline.query({ id, shareCode }),
    history.frames.query({ id, shareCode }),
    history.review.query({ id, shareCode }),
  ]);

test.each([
  ["platypus", "its creator"],
  ["cascade", "its creator"],
  ["platypus", "time"],
])("no exit gives away an attempt at %s until %s closes the challenge", async (game, closer) => {
  const [ann, bob] = [await person(), await person()];
  const code = await ann.api.challenge.create.mutate({ game });
  const { seed, replayCode } = await site.db.challenge.findUniqueOrThrow({ where: { id: code.code } });
  const { id, commitment } = await ann.api.challenge.play.mutate(code);
  const running = (await bob.api.challenge.play.mutate(code)).id;
  const firstMove = await showFaces(ann, id, game);
  await showFaces(bob, running, game);

  const exits = [
    await ann.api.match.resign.mutate({ id }),
    await ann.api.match.move.mutate(firstMove),
    await readExits(ann, id),
    await readExits(admin, id),
    await readExits(admin, running),
    await ann.api.challenge.play.mutate(code),
    await ann.api.challenge.ofMatch.query({ id }),
    await ann.api.challenge.list.query(),
    await signedOut.challenge.get.query(code),
    await bob.api.challenge.pace.query({ id: running }),
    await ann.api.match.list.query({}),
    await ann.api.history.list.query({}),
    await download(ann, "history.csv"),
  ];
  const text = JSON.stringify(exits);
  expect([facesIn(exits), cardsIn(exits)]).toEqual([[], ""]);
  // Even a move with no face would tell which places matched.
  expect(text).not.toMatch(/"(flipped|revealed|scored)"|"view":\{/);
  expect([text.includes(seed), text.includes(replayCode)]).toEqual([false, false]);
  expect(testSite.logged.join()).not.toContain(seed);
  expect(JSON.parse(await download(ann, "records.json"))).toEqual([]);
  expect(await ann.api.history.memory.query({ game })).toEqual([]);

  for (const [viewer, matchId] of [
    [ann, id],
    [admin, id],
    [bob, running],
    [admin, running],
  ] as const) {
    expect(await tryHistory(viewer, matchId)).toEqual({ FORBIDDEN: 5 });
  }
  expect(await tryHistory(bob, id)).toEqual({ NOT_FOUND: 5 });
  expect(await tryHistory({ api: signedOut }, id, replayCode)).toEqual({ FORBIDDEN: 5 });
  expect(await answerTo(ann.api.match.share.mutate({ id, isShared: true }))).toMatch(/^FORBIDDEN/);
  expect(await answerTo(ann.api.challenge.practise.mutate(code))).toMatch(/^FORBIDDEN/);
  expect((await ann.api.match.rematch.mutate({ id })).commitment).not.toBe(commitment);

  await (closer === "time" ? testSite.skip(3 * DAY) : ann.api.challenge.close.mutate(code));
  const opened = await signedOut.challenge.get.query(code);
  expect(opened).toMatchObject({ status: "closed", replayCode, ended: 2 });
  for (const { matchId } of opened.standings) {
    expect(await tryHistory({ api: signedOut }, matchId, replayCode)).toEqual({ OK: 5 });
    const record = await signedOut.match.export.query({ id: matchId, shareCode: replayCode });
    expect(verifyRecord(JSON.stringify(record), commitment).scores).toEqual(record.scores);
  }
  expect(await ann.api.match.get.query({ id })).toMatchObject({ seed, view: expect.any(Object) });
  expect((await ann.api.match.log.query({ id })).length).toBeGreaterThan(0);
});
