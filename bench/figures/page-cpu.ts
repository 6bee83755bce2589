import { once } from "node:events";
import { get } from "node:http";
import { makeMany, median, range } from "../harness/numbers";
import type { Figure } from "../harness/report";
import { cpuTime } from "../harness/usage";
import { compare } from "../pages/compare";
import { inTurn, startVisitedSites, type VisitedSite } from "../pages/visited-site";
import type { Bench, Findings } from "./bench";

const MATCHES = 20;
const ROUNDS = 5;
/** The first rounds are not counted: the compiler is still at work in them. */
const WARM_UP_ROUNDS = 10;

/** Asks as a browser does, and returns the bytes that were sent. */
async function fetchPage({ url, cookie }: VisitedSite, path: string): Promise<number> {
  const headers = { cookie, accept: "text/html", "accept-encoding": "gzip, deflate, br, zstd" };
  const [response] = await once(get(url + path, { headers }), "response");
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}.`);
  let bytes = 0;
  for await (const chunk of response) bytes += chunk.length;
  return bytes;
}

/** Half of them wait for the reader and half for the rival, so that the home page shows them all. */
async function setScene(site: VisitedSite): Promise<{ match: string[]; home: string[] }> {
  const gameOf = (index: number): string => (index % 4 < 2 ? "platypus" : "cascade");
  const ids = await makeMany(MATCHES, (index) => site.openMatch(gameOf(index), gameOf(index) === "platypus" ? 5 : 1));
  for (const id of ids.filter((_, index) => index % 2 === 1)) await site.playTurn(id, "reader");
  await site.settle?.();
  return { match: ids.filter((_, index) => index % 4 === 0).map((id) => `/m/${id}`), home: ["/"] };
}

async function measureRound(site: VisitedSite, paths: string[], loads: number): Promise<{ ms: number; kb: number }> {
  const before = cpuTime(site.pid);
  let bytes = 0;
  for (const load of range(loads)) bytes += await fetchPage(site, paths[load % paths.length] ?? "");
  return { ms: (cpuTime(site.pid) - before) / loads, kb: bytes / loads / 1000 };
}

export async function measurePageCpu(bench: Bench): Promise<Findings> {
  const sites = await startVisitedSites(bench);
  const scenes = await Promise.all(sites.map(async (site) => ({ site, paths: await setScene(site) })));
  const loads = Math.ceil(bench.measureMs / 120);
  const figures: Figure[] = [];
  for (const [page, name, mostRatio] of [
    ["match", "A match page", 0.5],
    ["home", `A home page with ${MATCHES} matches`, 0.4],
  ] as const) {
    const tallies = scenes.map((scene) => ({ ...scene, rounds: [] as { ms: number; kb: number }[] }));
    for (const round of range(WARM_UP_ROUNDS + ROUNDS)) {
      for (const { site, paths, rounds } of inTurn(tallies, round)) {
        const result = await measureRound(site, paths[page], loads);
        if (round >= WARM_UP_ROUNDS) rounds.push(result);
      }
    }
    const medians = (key: "ms" | "kb"): number[] =>
      tallies.map(({ rounds }) => median(rounds.map((round) => round[key])));
    figures.push(
      compare(`${name}: server CPU`, medians("ms"), { unit: "ms", digits: 1, mostRatio }),
      compare(`${name}: compressed HTML`, medians("kb"), { unit: "KB", digits: 1 }),
    );
  }
  await Promise.all(sites.map((site) => site.stop()));
  return { figures };
}
