import { randomBytes } from "node:crypto";
import { findGame, games } from "@/games";
import type { Strength } from "@/games/bots";
import { finish, simulate, translateReport } from "@/games/lab";
import { english } from "@/messages/languages";
import { formatReport } from "./format-report";
import { loadRules } from "./load-rules";

export interface SimulateInput {
  readonly game: string;
  readonly seats: string;
  readonly games: string;
  readonly rules?: string;
  readonly seed?: string;
  readonly strength?: Strength;
  readonly compare?: string;
  readonly json?: boolean;
}

/** Not a number for "1e3", "0x10" or "", which `Number` alone would take. The lab then names the bounds. */
const readCount = (text: string): number => (/^\d+$/.test(text) ? Number(text) : Number.NaN);

export async function runSimulate(input: SimulateInput): Promise<void> {
  const game = findGame(input.game);
  if (!game) throw new Error(`game must be one of: ${games.map(({ id }) => id).join(", ")}.`);
  const simulated = finish(
    simulate(game, {
      rules: await loadRules(game, input.rules),
      seats: readCount(input.seats),
      games: readCount(input.games),
      seed: input.seed ?? randomBytes(4).toString("hex"),
      strength: input.strength,
      comparisonGames: readCount(input.compare ?? "0"),
      // Whoever is at the terminal gets every game that they asked for, and can interrupt.
      mostMoves: Infinity,
    }),
  );
  const report = translateReport(english, simulated);
  // The reader has what it wanted, as with `| head`.
  process.stdout.on("error", () => process.exit());
  console.log(input.json ? JSON.stringify(report) : formatReport(game.title, report));
}
