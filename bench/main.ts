import { existsSync, rmSync } from "node:fs";
import { cpus, totalmem, type } from "node:os";
import path from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { packageRoot } from "@/server/platform/paths";
import { MINUTE, SECOND } from "@/server/platform/time";
import { commandIn } from "./contenders/other-checkout";
import { type Ours, startOurs } from "./contenders/ours";
import type { Bench, Findings } from "./figures/bench";
import { measureLateMoves, measureStoredMatches } from "./figures/growth";
import { measureHistory } from "./figures/history";
import { measureIdleConnections } from "./figures/idle";
import { measureLongMatches } from "./figures/long-matches";
import { measureAgainstCheckout, measureMoves } from "./figures/moves";
import { measureNotices } from "./figures/notices";
import { measurePageCpu } from "./figures/page-cpu";
import { measurePages } from "./figures/pages";
import { measureSeason } from "./figures/season";
import { measureStart } from "./figures/start";
import { measureWholeTurns } from "./figures/turns";
import { warmUp } from "./harness/lanes";
import { format } from "./harness/numbers";
import { startDurablePostgres } from "./harness/postgres";
import { summariseProfile } from "./harness/profile";
import { figureTable } from "./harness/report";

const parts: Record<string, (bench: Bench) => Promise<Findings>> = {
  moves: measureMoves,
  against: measureAgainstCheckout,
  turns: measureWholeTurns,
  notices: measureNotices,
  late: measureLateMoves,
  stored: measureStoredMatches,
  idle: measureIdleConnections,
  history: measureHistory,
  long: measureLongMatches,
  season: measureSeason,
  "page-cpu": measurePageCpu,
  pages: measurePages,
  start: measureStart,
};

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= 120) return seconds;
  throw new InvalidArgumentError("It must be above 0, and at most 120.");
}

function parseCheckout(folder: string): string {
  if (existsSync(commandIn(folder)) && existsSync(path.join(folder, "dist"))) return path.resolve(folder);
  throw new InvalidArgumentError("It must be a checkout of Afterimage in which `npm run build` has been run.");
}

const { only, seconds, profile, against } = new Command("npm run bench --")
  .description("Measures Afterimage against boardgame.io and a bare write; docs/benchmark.md gives the method.")
  .addOption(new Option("--only <name...>", "measure only these").choices(Object.keys(parts)))
  .option("--seconds <n>", "how long each server is measured for each figure", parseSeconds, 6)
  .option("--against <path>", "also measure another built checkout, in turns with this one", parseCheckout)
  .option("--profile", "take a CPU profile of our server, which slows it")
  .parse()
  .opts<{ only?: string[]; seconds: number; profile?: boolean; against?: string }>();
if (only?.includes("against") && !against) {
  console.error("--only against needs --against <path>.");
  process.exit(1);
}

const postgres = await startDurablePostgres();
const profileFile = profile ? path.join(packageRoot, ".bench", "afterimage.cpuprofile") : undefined;
const profiling = profileFile
  ? ["--cpu-prof", `--cpu-prof-dir=${path.dirname(profileFile)}`, `--cpu-prof-name=${path.basename(profileFile)}`]
  : [];
if (profileFile) rmSync(profileFile, { force: true });
let ours: Ours | undefined;
const bench: Bench = {
  postgres,
  otherCheckout: against,
  measureMs: seconds * SECOND,
  warmUpMs: Math.min(1.5 * seconds, 15) * SECOND,
  profiling,
  async ours() {
    if (ours) return ours;
    ours = await startOurs(postgres, profiling);
    await warmUp(ours, postgres.pid, bench.warmUpMs);
    return ours;
  },
};

const findings: Findings[] = [];
for (const [name, measure] of Object.entries(parts)) {
  if (only && !only.includes(name)) continue;
  console.error(`Measuring ${name}… (${format(process.uptime())} s in)`);
  const giveUp = (): never => {
    throw new Error(`Measuring ${name} is taking far too long; a server has stopped answering.`);
  };
  const limit = setTimeout(giveUp, 2 * MINUTE + 20 * bench.measureMs);
  findings.push(await measure(bench));
  clearTimeout(limit);
}
await ours?.stop();

const hardware = `${cpus().length} cores of ${cpus()[0]?.model}, ${format(totalmem() / 2 ** 30)} GiB, ${type()}`;
const blocks = [
  `Measured on ${hardware}, Node ${process.versions.node} and Postgres ${postgres.version}, with \`--seconds ${seconds}\`.`,
  figureTable(findings.flatMap(({ figures }) => figures)),
  ...findings.flatMap(({ detail }) => detail ?? []),
  ...(profileFile && existsSync(profileFile)
    ? [`The profile is ${path.relative(".", profileFile)}.`, summariseProfile(profileFile)]
    : []),
];
process.stdout.write(`\n${blocks.join("\n\n")}\n`, () => process.exit(0));
