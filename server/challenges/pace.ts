import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Play } from "@/games/engine/play";
import { playEntry, startPlay } from "@/games/engine/replay";
import type { Caller } from "@/server/accounts/authenticate";
import { loadCurrentMatch } from "@/server/matches/clock/run-clock";
import { setUpOf, walkEntries } from "@/server/matches/store/read-log";
import { reloadMatch, type StoredMatch, timeIn } from "@/server/matches/store/stored-match";
import { runLongWork } from "@/server/platform/long-work";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import { requireClub } from "./access";
import { requireChallengeOf } from "./describe-challenge";
import { listedAttempts } from "./standings";

/** Times count only while the game's timer ran, so that pauses put neither run ahead. */
export const pace = z.object({
  name: z.string().nullable(),
  /** The best ended attempt's score after each whole second in which it changed. */
  steps: z.array(z.object({ second: z.int(), score: z.number() })).readonly(),
  /** How long the caller's own run has been going. */
  playedMs: z.number(),
  isRunning: z.boolean(),
});
export type Pace = z.infer<typeof pace>;

interface ScoreLine extends Pick<Pace, "steps" | "playedMs"> {
  readonly revision: number;
  readonly at: number;
  readonly play: Play;
}

const scoreLines = perSite(() => new LRUCache<string, ScoreLine>({ max: 500 }));

const isTimerRunning = ({ game }: StoredMatch, state: unknown): boolean =>
  (game.clock?.nextDeadline(state) ?? null) !== null;

/** It goes on from where the last call for this run stopped. */
async function traceScores(site: Site, match: StoredMatch): Promise<ScoreLine> {
  const { game, id, revision } = match;
  const kept = scoreLines(site).get(id);
  const start =
    kept && kept.revision <= revision
      ? kept
      : { revision: 0, at: 0, playedMs: 0, steps: [], play: startPlay(game, setUpOf(match)) };
  let { at, playedMs, play } = start;
  const steps = [...start.steps];
  for await (const entry of walkEntries(site.db, match, start.revision)) {
    if (isTimerRunning(match, play.state)) playedMs += entry.at - at;
    at = entry.at;
    play = playEntry(game, play, entry).state;
    const step = { second: Math.floor(playedMs / 1000), score: game.scores(play.state)[0] ?? 0 };
    if (step.score === (steps.at(-1)?.score ?? 0)) continue;
    if (steps.at(-1)?.second === step.second) steps.pop();
    steps.push(step);
  }
  const line = { revision, at, playedMs, steps, play };
  scoreLines(site).set(id, line);
  return line;
}

/** For the caller's running solo attempt: how the best one so far scored. Null if there is none to show. */
export async function getPace(site: Site, caller: Caller, matchId: string): Promise<Pace | null> {
  const challenge = await requireChallengeOf(site, caller, matchId);
  await requireClub(site, site.db, caller, challenge.clubId);
  const own = await loadCurrentMatch(site, caller, matchId);
  if (!own.policy.isSolo || own.status !== "playing") return null;
  const best = await site.db.attempt.findFirst({
    where: { AND: [listedAttempts(challenge), { score: { gt: 0 }, match: { brokenAt: null } }] },
    select: { matchId: true, user: { select: { name: true } } },
    orderBy: [{ score: "desc" }, { listedAt: "asc" }],
  });
  if (!best) return null;
  return runLongWork(site, caller.id, async () => {
    const { steps } = await traceScores(site, await reloadMatch(site.db, best.matchId));
    const { playedMs, at } = await traceScores(site, own);
    const isRunning = isTimerRunning(own, own.state);
    const sinceMs = isRunning ? timeIn(own, site.now()) - at : 0;
    return { name: best.user?.name ?? null, steps, playedMs: playedMs + sinceMs, isRunning };
  });
}
