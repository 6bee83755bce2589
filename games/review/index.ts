import type { Game, Recollection } from "../engine/game";
import { type Entry, hasLeft } from "../engine/play";
import { type MatchSetUp, replay, startPlay } from "../engine/replay";
import { AGES, type Miss, type Review, type Tally } from "./public";

export * from "./public";

type Moment = Recollection & Pick<Miss, "step" | "turn">;

function summarise(moments: readonly Moment[], spots: number): Review["seats"][number] {
  const ofKind = (kind: Moment["kind"]): Moment[] => moments.filter((moment) => moment.kind === kind);
  const [hits, misses] = [ofKind("memory"), ofKind("missed")];
  function tally(counts: (moment: Moment) => boolean): Tally {
    const hit = hits.filter(counts).length;
    return { hits: hit, chances: hit + misses.filter(counts).length };
  }
  return {
    fromMemory: hits.length,
    byLuck: ofKind("luck").length,
    missed: misses.length,
    misses: misses.map(({ step, turn, ages: [age = 0], spots }) => ({ step, turn, age, spots })),
    curve: AGES.map((band) => tally(({ ages }) => ages.some((age) => AGES.find(({ upTo }) => age <= upTo) === band))),
    map: Array.from({ length: spots }, (_, spot) => tally((moment) => moment.spots.includes(spot))),
  };
}

/** What a bot did in a seat that somebody had left is no part of their review. */
export function reviewMatch(game: Game, setUp: MatchSetUp, entries: readonly Entry[]): Review {
  const start = startPlay(game, setUp).state;
  const reviewer = game.review.follow(start);
  const moments: Moment[] = [];
  const scores = [{ turn: 0, scores: game.scores(start) }];
  for (const { index: step, before, after, events } of replay(game, setUp, entries)) {
    const turn = game.turnsPlayed(before.state) + 1;
    const found = reviewer.note(before.state, { state: after.state, events });
    moments.push(...found.filter(({ seat }) => !hasLeft(before, seat)).map((moment) => ({ ...moment, step, turn })));
    const now = game.scores(after.state);
    if (String(now) === String(scores.at(-1)?.scores) && step < entries.length - 1) continue;
    scores.splice(scores.at(-1)?.turn === turn ? -1 : scores.length, 1, { turn, scores: now });
  }
  const { columns, rows } = game.review.grid(setUp.rules);
  const seats = game.scores(start).map((_, seat) =>
    summarise(
      moments.filter((moment) => moment.seat === seat),
      columns * rows,
    ),
  );
  return { columns, seats, scores };
}
