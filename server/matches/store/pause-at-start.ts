import { playEntry } from "@/games/engine/replay";
import type { Db } from "@/server/platform/db/database";
import { asJson } from "@/server/platform/db/json";
import { dueAt } from "./due";
import { playOf, type StoredMatch } from "./stored-match";

/**
 * Logs a pause at the very start of a run, in the transaction of its deal and at the same revision, so that nobody
 * can ever see it running. A match whose clock stands still anyway is left as it is.
 */
export async function pauseAtStart(tx: Db, dealt: StoredMatch): Promise<StoredMatch> {
  const { id, game, turn, revision } = dealt;
  if (turn === null || (game.clock?.idlePauseMs(dealt.state) ?? null) === null) return dealt;
  const move = { type: "pause" };
  const { state: play, events } = playEntry(game, playOf(dealt), { by: turn, at: 0, move });
  const match = { ...dealt, state: play.state };
  await tx.match.updateMany({ where: { id }, data: { state: asJson(match.state), dueAt: dueAt(match) } });
  await tx.logEntry.createMany({ data: { matchId: id, revision, seat: turn, at: 0, move, events: asJson(events) } });
  return match;
}
