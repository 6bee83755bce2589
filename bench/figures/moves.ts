import type { Contender } from "../contenders/contender";
import { startFloor } from "../contenders/floor";
import { startOtherCheckout } from "../contenders/other-checkout";
import { startOurs } from "../contenders/ours";
import { emptyTally, type Lanes, openLanes, type Tally, warmUp } from "../harness/lanes";
import { format, percentile, range } from "../harness/numbers";
import { type Figure, markdownTable } from "../harness/report";
import type { Bench, Findings } from "./bench";

const PAUSE_MS = 20;

interface Race {
  readonly label: string;
  /** In the order of the contenders, ours first. */
  readonly tallies: readonly Tally[];
}

/** The contenders take turns, each round in another order, so that a slow spell of the machine falls on all. */
async function race(bench: Bench, contenders: readonly Contender[], matches: number, pauseMs = 0): Promise<Race> {
  const tallies = contenders.map(emptyTally);
  // Each contender goes first equally often.
  const rounds = contenders.length === 2 ? 6 : contenders.length;
  const sliceMs = bench.measureMs / rounds / (pauseMs ? 2 : 1);
  const runners: { lanes: Lanes; tally: Tally }[] = [];
  for (const [index, contender] of contenders.entries()) {
    const lanes = await openLanes(contender, bench.postgres.pid, matches, pauseMs);
    await lanes.run(sliceMs / 4, emptyTally());
    runners.push({ lanes, tally: tallies[index] as Tally });
  }
  for (const round of range(rounds)) {
    const first = round % runners.length;
    for (const { lanes, tally } of [...runners.slice(first), ...runners.slice(0, first)]) {
      await lanes.run(sliceMs, tally);
    }
  }
  for (const { lanes } of runners) lanes.close();
  const label = matches === 1 ? "1 match" : `${matches} matches`;
  return { label: pauseMs ? `${label}, ${pauseMs} ms between moves` : label, tallies };
}

const rateOf = ({ times, elapsedMs }: Tally): number => (1000 * times.length) / elapsedMs;

/** Our rate beside that of the contender at `index`, of which it should be at least `least` times. */
function rateFigure({ label, tallies }: Race, index: number, name: string, least: number, text: string): Figure {
  const rates = tallies.map(rateOf);
  const ratio = (rates[0] ?? 0) / (rates[index] ?? 0);
  return {
    name: `Moves a second, ${label}`,
    ours: format(rates[0] ?? 0),
    reference: `${name}: ${format(rates[index] ?? 0)}`,
    ratio: format(ratio, 2),
    goal: { text, isMet: ratio >= least },
  };
}

const rateFigures = (race: Race): Figure[] => [
  rateFigure(race, 1, "peer", 4, "4 or more"),
  rateFigure(race, 2, "floor", 1 / 3, "1/3 or more"),
];

function timeFigures({ label, tallies }: Race): Figure[] {
  return Object.entries({ Median: 50, "99th percentile": 99 }).map(([name, percent]) => {
    const ours = percentile(tallies[0]?.times ?? [], percent);
    const peer = percentile(tallies[1]?.times ?? [], percent);
    return {
      name: `${name} move, ${label}`,
      ours: `${format(ours, 2)} ms`,
      reference: `peer: ${format(peer, 2)} ms`,
      ratio: format(ours / peer, 2),
      goal: { text: "below 1", isMet: ours < peer },
    };
  });
}

function detailTable(contenders: readonly Contender[], races: readonly Race[]): string {
  const rows = races.flatMap(({ label, tallies }) =>
    tallies.map((tally, index) => [
      label,
      contenders[index]?.name ?? "",
      ...[tally.times.length, tally.finishedMatches, rateOf(tally)].map((count) => format(count)),
      ...[50, 99].map((percent) => format(percentile(tally.times, percent), 2)),
      ...Object.values(tally.cpuMs).map((time) => format(time / tally.times.length, 2)),
    ]),
  );
  const head = ["Load", "Server", "Moves", "Matches ended", "Moves a second", "Median", "99th"];
  const table = markdownTable([...head, "Server CPU", "Postgres CPU", "Generator CPU"], rows);
  return `Times are milliseconds for one move.\n\n${table}`;
}

export async function measureMoves(bench: Bench): Promise<Findings> {
  // Loaded only here, so that the other parts run without the peer's packages.
  const { startPeer } = await import("../contenders/peer");
  const rivals = [await startPeer(bench.postgres), await startFloor(bench.postgres)];
  for (const rival of rivals) await warmUp(rival, bench.postgres.pid, bench.warmUpMs);
  const contenders = [await bench.ours(), ...rivals];
  const one = await race(bench, contenders, 1);
  // The peer replies first and writes afterwards; with a pause, its next move does not wait behind that write.
  const paced = await race(bench, contenders, 1, PAUSE_MS);
  const twenty = await race(bench, contenders, 20);
  const hundred = await race(bench, contenders, 100);
  for (const rival of rivals) await rival.stop();
  return {
    figures: [...[twenty, hundred].flatMap(rateFigures), ...[one, twenty].flatMap(timeFigures)],
    detail: detailTable(contenders, [one, paced, twenty, hundred]),
  };
}

/** Both servers are new, so that neither has the other parts' rows or warmth. */
export async function measureAgainstCheckout(bench: Bench): Promise<Findings> {
  const { postgres, otherCheckout } = bench;
  if (!otherCheckout) return { figures: [] };
  const contenders = [await startOurs(postgres), await startOtherCheckout(postgres, otherCheckout)];
  for (const contender of contenders) await warmUp(contender, postgres.pid, bench.warmUpMs);
  const races = [];
  for (const matches of [1, 20, 100]) races.push(await race(bench, contenders, matches));
  for (const contender of contenders) await contender.stop();
  return {
    figures: races.map((race) => rateFigure(race, 1, "other checkout", 0.9, "0.9 or more")),
    detail: detailTable(contenders, races),
  };
}
