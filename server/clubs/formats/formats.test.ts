import fc from "fast-check";
import { expect, test } from "vitest";
import { knockoutRound, knockoutRounds, knockoutStandings, survivorOf } from "./knockout";
import { findStruck, fullLeagueRounds, leagueRound, leagueStandings } from "./league";
import { type Fixture, forfeit, lastLegs, MOST_LEGS, needsReplay, type Pairing, range, sidesOf } from "./pairing";
import { sameDealStandings } from "./same-deal";

const SEEDED = { seed: 40, numRuns: 120 };
const COUNTS = range(39).map((index) => index + 2);

const seasons = fc.record({
  count: fc.integer({ min: 2, max: 40 }),
  rounds: fc.integer({ min: 1, max: 60 }),
  /** Entrants, each with the first round that they miss. */
  leavers: fc.array(fc.tuple(fc.nat(39), fc.nat(39)), { maxLength: 12 }),
  results: fc.array(fc.constantFrom("firstWon", "secondWon", "tie", "unplayed"), { minLength: 7, maxLength: 50 }),
});

function play(fixture: Fixture, round: number, isOut, result, leg = 0): Pairing {
  const decision = fixture.second === null ? { result: "bye" } : (forfeit(fixture, isOut) ?? { result });
  return { ...fixture, round, leg, matchId: "played", forfeited: [], ...decision } as Pairing;
}

test.each(COUNTS)("in a league of %i all meet once, and byes and first moves are shared", (count) => {
  const met = new Set<string>();
  const byes: number[] = [];
  const lead = range(count).map(() => 0);
  for (let round = 1; round <= fullLeagueRounds(count); round++) {
    const fixtures = leagueRound(count, round);
    expect(fixtures.flatMap(sidesOf).sort((a, b) => a - b)).toEqual(range(count));
    for (const { first, second } of fixtures) {
      if (second === null) {
        byes.push(first);
        continue;
      }
      met.add([first, second].sort().join());
      lead[first] = (lead[first] ?? 0) + 1;
      lead[second] = (lead[second] ?? 0) - 1;
    }
    expect(met.size).toBe(round * Math.floor(count / 2));
    expect(Math.max(...lead.map(Math.abs))).toBeLessThanOrEqual(2);
  }
  expect(met.size).toBe((count * (count - 1)) / 2);
  expect(byes).toEqual(count % 2 === 1 ? range(count) : []);
  expect(Math.max(...lead.map(Math.abs))).toBe(1 - (count % 2));
});

test("a league's table agrees with a plain count of its results, whoever withdraws", () => {
  fc.assert(
    fc.property(seasons, ({ count, leavers, results, ...plan }) => {
      const rounds = Math.min(plan.rounds, fullLeagueRounds(count));
      const leftAt = new Map(leavers.map(([entrant, round]) => [entrant % count, 1 + (round % rounds)]));
      const pairings = range(rounds).flatMap((index) =>
        leagueRound(count, index + 1).map((fixture) => {
          const isOut = (entrant) => (leftAt.get(entrant) ?? Infinity) <= index + 1;
          return play(fixture, index + 1, isOut, results[(index * 31 + fixture.slot) % results.length]);
        }),
      );
      const league = { count, rounds, withdrawn: [...leftAt.keys()], pairings };
      const matchesOf = (entrant) => pairings.filter((one) => one.second !== null && sidesOf(one).includes(entrant));
      const struck = league.withdrawn.filter((entrant) => {
        const own = matchesOf(entrant);
        return own.filter(({ round }) => round < (leftAt.get(entrant) ?? 0)).length < own.length / 2;
      });
      expect(findStruck(league)).toEqual(struck);

      const earned = (entrant) =>
        matchesOf(entrant)
          .map(({ first, second, result }) => ({
            opponent: first === entrant ? second : first,
            points: { firstWon: [2, 0], secondWon: [0, 2], bothLost: [0, 0] }[result]?.[first === entrant ? 0 : 1] ?? 1,
          }))
          .filter(({ opponent }) => !struck.includes(opponent));
      const points = range(count).map((entrant) => earned(entrant).reduce((sum, one) => sum + one.points, 0));
      const rows = range(count)
        .filter((entrant) => !struck.includes(entrant))
        .map((entrant) => ({
          entrant,
          points: points[entrant],
          tieBreak: earned(entrant).reduce((sum, one) => sum + (one.points * points[one.opponent]) / 2, 0),
        }));
      const isAbove = (a, b) => a.points > b.points || (a.points === b.points && a.tieBreak > b.tieBreak);
      const ranked = rows.map((row) => ({ ...row, rank: 1 + rows.filter((other) => isAbove(other, row)).length }));
      expect(leagueStandings(league)).toMatchObject(ranked.sort((a, b) => a.rank - b.rank));
    }),
    SEEDED,
  );
});

test("Sonneborn-Berger puts first whoever beat the stronger players", () => {
  const wins = [
    [0, 1],
    [0, 2],
    [1, 2],
    [1, 3],
    [2, 3],
    [3, 0],
  ];
  const pairings = wins.map(([first, second], slot) => play({ slot, first, second }, 1, () => false, "firstWon"));
  const table = leagueStandings({ count: 4, rounds: 3, withdrawn: [], pairings });
  expect(table.map(({ entrant, points, tieBreak }) => [entrant, points, tieBreak])).toEqual([
    [0, 4, 6],
    [1, 4, 4],
    [3, 2, 4],
    [2, 2, 2],
  ]);
});

test("a knockout always ends, and nobody plays on after going out, whoever withdraws", () => {
  fc.assert(
    fc.property(seasons, ({ count, leavers, results }) => {
      const rounds = knockoutRounds(count);
      const leftAt = new Map(leavers.map(([entrant, round]) => [entrant % count, 1 + (round % rounds)]));
      const pairings: Pairing[] = [];
      let alive = range(count);
      for (let round = 1; round <= rounds; round++) {
        const fixtures = knockoutRound(count, round, pairings);
        expect(fixtures.flatMap(sidesOf).toSorted()).toEqual(alive.toSorted());
        const byes = fixtures.filter(({ second }) => second === null).length;
        if (round === 1) expect(byes).toBe(2 ** rounds - count);
        else if (leftAt.size === 0) expect(byes).toBe(0);
        const isOut = (entrant) => (leftAt.get(entrant) ?? Infinity) <= round;
        for (const fixture of fixtures) {
          const legs: Pairing[] = [];
          do
            legs.push(
              play(fixture, round, isOut, results[(pairings.length + legs.length) % results.length], legs.length),
            );
          while (needsReplay(legs, true));
          expect(legs.length).toBeLessThanOrEqual(MOST_LEGS);
          if (legs.at(-1)?.result === "tie") expect(legs).toHaveLength(MOST_LEGS);
          pairings.push(...legs);
        }
        alive = lastLegs(pairings.filter((one) => one.round === round)).flatMap((one) => survivorOf(one) ?? []);
        const table = knockoutStandings(count, pairings);
        expect(table).toHaveLength(count);
        expect(
          table
            .slice(0, alive.length)
            .map(({ entrant }) => entrant)
            .toSorted(),
        ).toEqual(alive.toSorted());
        if (alive.length > 0) expect(table[alive.length]?.rank).toBe(alive.length + 1);
      }
      expect(alive.length).toBeLessThanOrEqual(1);
      if (leftAt.size === 0) expect(alive).toHaveLength(1);
    }),
    SEEDED,
  );
});

test("on the same deal, each round gives a point for taking part and one for each player beaten", () => {
  const rounds = (count) =>
    fc.array(fc.array(fc.option(fc.nat(9), { freq: 3 }), { minLength: count, maxLength: count }), {
      minLength: 1,
      maxLength: 6,
    });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }).chain(rounds), (scores) => {
      const places = scores.map((round) =>
        round.flatMap((score, entrant) => (score === null ? [] : [{ entrant, rank: 10 - score }])),
      );
      const table = sameDealStandings(scores[0].length, places);
      expect(table).toHaveLength(scores[0].length);
      for (const { entrant, points, rank } of table) {
        const played = scores.filter((round) => round[entrant] !== null);
        const beaten = played.flatMap((round) => round.filter((score) => score !== null && score < round[entrant]));
        expect(points).toBe(played.length + beaten.length);
        expect(rank).toBe(1 + table.filter((other) => other.points > points).length);
      }
    }),
    SEEDED,
  );
});
