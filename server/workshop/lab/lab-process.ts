import { setImmediate } from "node:timers/promises";
import { InputError } from "@/games/input/input-error";
import { buildReport, type Job, proposeTargets, type SimulationReport, simulate } from "@/games/lab";
import type { Text } from "@/messages/message";
import { messageOf } from "@/server/platform/errors";
import { requireGame } from "@/server/rulesets/require-game";
import type { LabMessage, LabOrder, LabResult } from "./task";

// The entry point of a process of its own, so that a simulation never holds up a move.

const REPORT_EVERY_MS = 200;
/** Games for each pair of strengths, as a share of the games asked for. */
const COMPARISON_SHARE = 0.2;

const send = (message: LabMessage): void => void process.send?.(message);

async function run<Result>(job: Job<Result>, from: number, to: number): Promise<Result> {
  for (let sentAt = 0; ; ) {
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() - sentAt < REPORT_EVERY_MS) continue;
    send({ progress: from + (to - from) * step.value });
    sentAt = performance.now();
    await setImmediate();
  }
}

async function runOrder({ task, seed, current }: LabOrder): Promise<LabResult<Text>> {
  const game = requireGame(task.game);
  if (task.type === "propose")
    return { type: "propose", proposal: await run(proposeTargets(game, { ...task, seed }), 0, 1) };
  const play = (rules: unknown): Job<SimulationReport<Text>> =>
    simulate(game, { ...task, rules, seed, comparisonGames: Math.ceil(COMPARISON_SHARE * task.games) });
  const draft = await run(play(task.rules), 0, current ? 0.5 : 1);
  if (!current) return { type: "simulate", draft, current: null, real: null };
  const real = buildReport(game, current.rules, task.seats, current.facts);
  return { type: "simulate", draft, current: await run(play(current.rules), 0.5, 1), real };
}

process.on("disconnect", () => process.exit());
process.on("message", async (order: LabOrder) => {
  send({
    result: await runOrder(order).catch((error: unknown) => ({
      type: "error",
      message: error instanceof InputError ? error.reason : messageOf(error),
    })),
  });
});
