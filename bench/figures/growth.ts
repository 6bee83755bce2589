import { alwaysPass } from "../contenders/choose-move";
import type { BenchMatch } from "../contenders/contender";
import type { OurMatch } from "../contenders/our-match";
import { type Ours, startOurs } from "../contenders/ours";
import { warmUp } from "../harness/lanes";
import { format, makeMany, percentile, range } from "../harness/numbers";
import type { Figure } from "../harness/report";
import type { Bench, Findings } from "./bench";
import { cloneMatch } from "./clone-match";

const LONG_MATCH = 500;
const MOVES_COMPARED = 100;
const STORED_MATCHES = 100_000;
const LONG_RULESET = "bench-long";

/** Matches that no stalemate ends, in which the players only pass. */
async function openLongMatches(ours: Ours, { measureMs }: Bench): Promise<OurMatch[]> {
  await ours.pool.query(
    `INSERT INTO "Ruleset" SELECT (jsonb_populate_record(classic, jsonb_build_object(
       'id', $1::text, 'name', 'Long', 'isDefault', false, 'rules', rules || '{"stalemateRounds": 1000}'))).*
     FROM "Ruleset" classic WHERE game = 'platypus' AND "isDefault" ON CONFLICT DO NOTHING`,
    [LONG_RULESET],
  );
  const count = Math.ceil(measureMs / 1000);
  const matches = await makeMany(count, (lane) =>
    ours.openMatch(lane, { rulesetId: LONG_RULESET, policy: alwaysPass }),
  );
  await ours.settle();
  return matches;
}

async function advance(match: BenchMatch, moves: number): Promise<void> {
  for (const _ of range(moves)) await match.move();
}

/** One move at a time, from each side in turn, so that both meet the same machine. */
async function compare(
  name: string,
  grown: readonly BenchMatch[],
  against: string,
  fresh: readonly BenchMatch[],
): Promise<Figure> {
  const sides = [grown, fresh].map((matches) => ({ matches, times: [] as number[] }));
  for (const move of range(MOVES_COMPARED)) {
    for (const index of grown.keys()) {
      for (const { matches, times } of move % 2 ? sides : sides.toReversed()) {
        times.push(await (matches[index] as BenchMatch).move());
      }
    }
  }
  for (const match of [...grown, ...fresh]) match.close();
  const [late, early] = sides.map(({ times }) => percentile(times, 50)) as [number, number];
  return {
    name,
    ours: `${format(late, 2)} ms`,
    reference: `${against}: ${format(early, 2)} ms`,
    ratio: format(late / early, 2),
    goal: { text: "1.2 or less", isMet: late / early <= 1.2 },
  };
}

export async function measureLateMoves(bench: Bench): Promise<Findings> {
  const ours = await bench.ours();
  const old = await openLongMatches(ours, bench);
  await Promise.all(old.map((match) => advance(match, LONG_MATCH - MOVES_COMPARED)));
  const name = `Median of moves ${LONG_MATCH - MOVES_COMPARED + 1} to ${LONG_MATCH} of a match`;
  return { figures: [await compare(name, old, `moves 1 to ${MOVES_COMPARED}`, await openLongMatches(ours, bench))] };
}

/** Two new servers, alike but for what their databases hold. */
export async function measureStoredMatches(bench: Bench): Promise<Findings> {
  const { postgres } = bench;
  const full = await startOurs(postgres);
  const bare = await startOurs(postgres);
  // A short one: so many whole logs would take minutes and gigabytes to copy.
  const model = await full.openMatch(0, { policy: alwaysPass });
  await advance(model, 6);
  await model.resign();
  model.close();
  const rows = await cloneMatch(full.pool, model.id, STORED_MATCHES);
  await postgres.checkpoint();
  for (const ours of [full, bare]) await warmUp(ours, postgres.pid, bench.warmUpMs / 2);

  const name = `Median move with ${format(STORED_MATCHES)} matches stored`;
  const figure = await compare(
    name,
    await openLongMatches(full, bench),
    "new site",
    await openLongMatches(bare, bench),
  );
  for (const ours of [full, bare]) await ours.stop();
  return { figures: [figure], detail: `The stored matches make ${format(rows)} rows.` };
}
