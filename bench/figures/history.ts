import { addUser } from "@/server/accounts/add-user";
import { connectForLongWork } from "@/server/platform/db/time-limits";
import { type ApiClient, apiClient } from "../../test/support/client";
import { type Ours, startOurs } from "../contenders/ours";
import { format, percentile, range } from "../harness/numbers";
import { markdownTable } from "../harness/report";
import type { Bench, Findings } from "./bench";
import { cloneMatch } from "./clone-match";

const MATCHES = 100_000;
const SAMPLES = 40;

type Filter = NonNullable<Parameters<ApiClient["history"]["list"]["query"]>[0]>;

/** Each is resigned by its first player, and copied to its share of the site. A tenth are Ann's. */
const MODELS = [
  { players: ["Bob", "Ann"], game: "platypus", share: 0.06 },
  { players: ["Ann", "Cat"], game: "cascade", share: 0.03 },
  { players: ["Ann", "Dan"], game: "platypus", rulesetId: "platypus-quick-1", share: 0.01 },
  { players: ["Bob", "Cat"], game: "platypus", share: 0.5 },
  { players: ["Dan", "Cat"], game: "cascade", share: 0.4 },
] as const;

const FILTERS: Readonly<Record<string, Filter>> = {
  "No filter": {},
  Game: { game: "cascade" },
  Ruleset: { rulesetId: "platypus-quick-1" },
  "A ruleset never played": { rulesetId: "platypus-balanced-1" },
  Opponent: { opponent: "Dan" },
  Result: { result: "lost" },
  Dates: { from: "2025-03-01", to: "2025-04-30" },
  "A page far back": { cursor: `${Date.UTC(2025, 1)}_z` },
  "Game, opponent and result": { game: "cascade", opponent: "Cat", result: "lost" },
  "Game and result that never meet": { game: "cascade", result: "won" },
  "Opponent and game that never meet": { game: "cascade", opponent: "Bob" },
};

async function fill(ours: Ours, matches: number): Promise<ApiClient> {
  const join = async (name: string): Promise<ApiClient> =>
    apiClient(ours.url, (await addUser(ours.site, { name, email: `${name}@example.com` })).token);
  const people = { Ann: await join("Ann"), Bob: await join("Bob"), Cat: await join("Cat"), Dan: await join("Dan") };
  for (const { players, share, ...options } of MODELS) {
    const { id, inviteCode } = await people[players[0]].match.create.mutate({ ...options, seats: 2, recall: "open" });
    await people[players[1]].match.join.mutate({ inviteCode: inviteCode ?? "" });
    await people[players[0]].match.resign.mutate({ id });
    await cloneMatch(ours.pool, id, share * matches - 1);
  }
  const client = await connectForLongWork(ours.pool);
  for (const table of ['"Seat"', '"Encounter"']) {
    await client.query(
      `UPDATE ${table} SET "listedAt" = '2025-01-01Z'::timestamptz + abs(hashtext("matchId") % 31536000) * interval '1 second'`,
    );
    await client.query(`VACUUM ANALYZE ${table}`);
  }
  client.release(true);
  return people.Ann;
}

export async function measureHistory({ postgres }: Bench): Promise<Findings> {
  const sites = [await startOurs(postgres), await startOurs(postgres)] as const;
  const readers = [await fill(sites[0], MATCHES), await fill(sites[1], MATCHES / 10)];
  await postgres.checkpoint();
  const results = [];
  for (const [name, filter] of Object.entries(FILTERS)) {
    const times = readers.map((): number[] => []);
    for (const _ of range(SAMPLES)) {
      for (const [side, reader] of readers.entries()) {
        const start = performance.now();
        await reader.history.list.query(filter);
        times[side]?.push(performance.now() - start);
      }
    }
    const [large = 0, small = 0] = times.map((samples) => percentile(samples, 50));
    results.push({ name, large, small, ratio: large / small });
  }
  for (const site of sites) await site.stop();

  const worst = results.reduce((one, other) => (other.ratio > one.ratio ? other : one));
  const rows = results.map(({ name, large, small, ratio }) => [
    name,
    ...[large, small, ratio].map((value) => format(value, 2)),
  ]);
  return {
    figures: [
      {
        name: `History page with ${format(MATCHES)} matches, worst filter`,
        ours: `${format(worst.large, 2)} ms`,
        reference: `a tenth: ${format(worst.small, 2)} ms`,
        ratio: format(worst.ratio, 2),
        goal: { text: "2 or less", isMet: worst.ratio <= 2 },
      },
    ],
    detail: markdownTable(["History filter", `${format(MATCHES)} matches (ms)`, "A tenth (ms)", "Ratio"], rows),
  };
}
