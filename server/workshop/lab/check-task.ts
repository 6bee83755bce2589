import type { Game } from "@/games/engine/game";
import { readRules } from "@/games/engine/stored";
import { InputError } from "@/games/input/input-error";
import { checkRates, checkSeats, planSearch, planSweep } from "@/games/lab";
import { message } from "@/messages/message";
import type { Ruleset } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import type { LabTask } from "./task";

function check(game: Game, task: LabTask & { rules: unknown }, current: Ruleset | null): void {
  if (task.type === "propose") checkRates(game, task.rules, task.rates);
  else if (task.type === "sweep") planSweep(game, task);
  else checkSeats(game, task.rules, task.seats);
  if (task.type === "search") planSearch(game, task);
  if (task.type === "simulate" && current) {
    const { min, max } = game.seatRange(readRules(game, current.rules));
    if (task.seats < min || task.seats > max) throw new InputError(message("lab:error.otherSeats", { min, max }));
  }
}

/** Refuses at once a task that would only fail after its wait. */
export function checkTask(...asked: Parameters<typeof check>): void {
  try {
    check(...asked);
  } catch (error) {
    throw error instanceof InputError ? new Refusal("BAD_REQUEST", error.reason) : error;
  }
}
