// npx tsx bench/simulate.ts: how long 2,000 two-player Platypus games take. The aim is 5 seconds for middling bots.
import { cpus } from "node:os";
import { finish, simulate } from "../games/lab";
import { platypus } from "../games/platypus";

const GAMES = 2000;
const rules = platypus.rulesSchema.parse({});

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const strength of ["sharp", "casual"] as const) {
  const startedAt = performance.now();
  const cpuBefore = process.cpuUsage();
  const { movesPlayed } = finish(simulate(platypus, { rules, seats: 2, games: GAMES, seed: "bench", strength }));
  const { user, system } = process.cpuUsage(cpuBefore);
  const elapsed = ((performance.now() - startedAt) / 1000).toFixed(1);
  const cpu = ((user + system) / 1e6).toFixed(1);
  console.log(`${strength}: ${GAMES} games, ${movesPlayed} moves, ${elapsed} s elapsed, ${cpu} s of CPU`);
}
