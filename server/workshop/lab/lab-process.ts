import { setImmediate } from "node:timers/promises";
import type { Game } from "@/games/engine/game";
import { InputError } from "@/games/input/input-error";
import {
  asPart,
  buildReport,
  checkEnding,
  type Job,
  proposeTargets,
  type SimulationOptions,
  search,
  simulate,
  sweep,
} from "@/games/lab";
import { messageOf } from "@/server/platform/errors";
import { requireGame } from "@/server/rulesets/require-game";
import type { LabAnswer, LabMessage, LabOrder } from "./task";

// The entry point of a process of its own, so that a simulation never holds up a move.

const REPORT_EVERY_MS = 200;
/** Games for each pair of strengths, as a share of the games asked for. */
const COMPARISON_SHARE = 0.2;

/** Sending fails once the site has stopped, and then nobody wants the result. */
const send = (message: LabMessage): void =>
  void process.send?.(message, (error: Error | null) => error && process.exit());

/** Both sets of rules are played on the same seeds. */
function* compare(game: Game, asked: SimulationOptions, current: LabOrder["current"]): Job<LabAnswer> {
  const options = { ...asked, comparisonGames: Math.ceil(COMPARISON_SHARE * asked.games) };
  const draft = yield* asPart(simulate(game, options), 0, current ? 0.5 : 1);
  if (!current) return { type: "simulate", draft, current: null, real: null };
  return {
    type: "simulate",
    draft,
    current: yield* asPart(simulate(game, { ...options, rules: current.rules }), 0.5, 1),
    real: buildReport(game, current.rules, asked.seats, current.facts),
  };
}

function* work({ task, seed, current }: LabOrder): Job<LabAnswer> {
  const game = requireGame(task.game);
  const given = { rules: task.rules, seed };
  switch (task.type) {
    case "simulate":
      return yield* compare(game, { ...task, ...given }, current);
    case "propose":
      return { type: "propose", proposal: yield* proposeTargets(game, { ...task, ...given }) };
    case "sweep":
      return { type: "sweep", sweep: yield* sweep(game, { ...task, ...given }) };
    case "search":
      return { type: "search", search: yield* search(game, { ...task, ...given }) };
    case "ending":
      return { type: "ending", warning: yield* checkEnding(game, task.rules) };
  }
}

async function run(job: Job<LabAnswer>): Promise<LabAnswer> {
  for (let sentAt = 0; ; ) {
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() - sentAt < REPORT_EVERY_MS) continue;
    send({ progress: step.value });
    sentAt = performance.now();
    await setImmediate();
  }
}

process.on("disconnect", () => process.exit());
process.on("message", async (order: LabOrder) => {
  send({
    result: await run(work(order)).catch((error: unknown) => ({
      type: "error",
      message: error instanceof InputError ? error.reason : messageOf(error),
    })),
  });
});
