// npm run test:faults -- [--rounds N] [--seed TEXT]: the long run of the fault-injection test.
import { randomUUID } from "node:crypto";
import { parseArgs } from "node:util";
import { findPostgres } from "../test/support/find-postgres.js";
import { fail, runTool } from "./lib/run.js";

/** @returns {{ rounds: string, seed: string }} */
function readOptions() {
  try {
    const seed = randomUUID().slice(0, 8);
    return parseArgs({
      options: { rounds: { type: "string", default: "12" }, seed: { type: "string", default: seed } },
    }).values;
  } catch {
    return fail("Usage: npm run test:faults -- [--rounds N] [--seed TEXT]");
  }
}

const { rounds, seed } = readOptions();
if (!/^[1-9]\d{0,3}$/.test(rounds)) fail("--rounds must be a whole number from 1 to 9999.");
if (!findPostgres()) fail("This needs Postgres: sudo apt-get install postgresql.");

await import("./build.js");
console.log(`To have the same faults again: npm run test:faults -- --rounds ${rounds} --seed ${seed}`);
runTool("vitest/vitest.mjs", ["run", "--project=process", "fault-injection"], {
  FAULT_ROUNDS: rounds,
  FAULT_SEED: seed,
});
