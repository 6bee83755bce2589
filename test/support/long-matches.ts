import type { Typed } from "@/games/engine/game";
import { playEntry } from "@/games/engine/replay";
import { findMatch, playOf, type StoredMatch } from "@/server/matches/store/stored-match";
import { asJson } from "@/server/platform/db/json";
import type { Site } from "@/server/platform/site";

// Very long matches, for tests and the benchmark. Their moves are legal, but are written straight to the database.

/** Platypus with the largest board and the most tiles, which does not end by standing still. */
export const LARGEST_PLATYPUS = {
  rows: 12,
  columns: 12,
  copiesPerColour: 10,
  rainbowsPerWord: 10,
  stalemateRounds: 1000,
};

type Policy = (legal: readonly Typed[], count: number) => Typed | undefined;

/** Reveals all over the board, and scores so seldom that tiles are left after thousands of moves. */
export const dawdle: Policy = (legal, count) =>
  legal.find(({ type }) => type === "score" && count % 29 === 0) ??
  legal.find(({ type }) => type === "pass") ??
  legal[(count * 7919) % legal.length];

export const pauseAndResume: Policy = (legal) => legal.find(({ type }) => type === "pause" || type === "resume");

export async function loadMatch({ db }: Site, id: string): Promise<StoredMatch> {
  const match = await findMatch(db, id);
  if (!match) throw new Error(`There is no match ${id}.`);
  return match;
}

/** Adds at least `moves` moves, and goes on until `seat` begins a turn. Nothing falls due until somebody moves again. */
export async function lengthen(site: Site, id: string, moves: number, policy: Policy, seat = 0): Promise<StoredMatch> {
  await site.db.match.update({ where: { id }, data: { dueAt: null, revision: { increment: 1 } } });
  const match = await loadMatch(site, id);
  const { game } = match;
  const at = site.now().getTime() - (match.startedAt ?? site.now()).getTime();
  let { revision, version, turnBeganAfter } = match;
  let play = playOf(match);
  const turnStarts = new Map<number, number>();
  const rows = [];
  const isAtTurnStart = (): boolean => game.turn(play.state) === seat && turnBeganAfter === revision;
  while (rows.length < moves || (match.seats.length > 1 && !isAtTurnStart())) {
    const by = game.turn(play.state) ?? -1;
    const move = policy(game.legalMoves(play.state, by), version);
    if (!move) throw new Error(`The match ended after ${version} moves.`);
    const { state: next, events } = playEntry(game, play, { by, at, move });
    if ((turnStarts.get(by) ?? 0) <= turnBeganAfter) turnStarts.set(by, revision + 1);
    const row = { matchId: id, revision: ++revision, version: version++, seat: by, at };
    rows.push({ ...row, move: asJson(move), events: asJson(events) });
    if (game.turnsPlayed(next.state) !== game.turnsPlayed(play.state)) turnBeganAfter = revision;
    play = next;
  }
  await site.pool.query(`INSERT INTO "LogEntry" SELECT * FROM json_populate_recordset(NULL::"LogEntry", $1::json)`, [
    JSON.stringify(rows),
  ]);
  for (const [number, turnStartRevision] of turnStarts) {
    await site.db.seat.updateMany({ where: { matchId: id, number }, data: { turnStartRevision, isReady: true } });
  }
  const times = { updatedAt: site.now(), aliveAt: site.now(), dueAt: null };
  const data = { state: asJson(play.state), turn: seat, revision, version, turnBeganAfter, ...times };
  await site.db.match.update({ where: { id }, data });
  return loadMatch(site, id);
}
