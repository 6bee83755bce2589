import type { Game } from "@/games/engine/game";
import { readRules } from "@/games/engine/stored";
import { canonicalJson } from "@/games/input/json-file";
import { hashToken } from "@/server/platform/tokens";

/** The same for the same rules, so that a run of unsaved rules is found again once they are a version. */
export const hashRules = (game: Game, rules: unknown): string =>
  hashToken(canonicalJson([game.id, readRules(game, rules)]));
