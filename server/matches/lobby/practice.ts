import { z } from "zod";
import { readRules } from "@/games/engine/stored";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { chooseRuleset } from "@/server/rulesets/list-rulesets";
import { practiceId, practiceRuleset, requireLevels } from "@/server/rulesets/practice";
import { RELAXED_SUFFIX } from "@/server/rulesets/present-ruleset";
import { requireGame } from "@/server/rulesets/require-game";
import type { RulesetSummary } from "@/server/rulesets/schemas";
import { relaxedRuleset } from "@/server/rulesets/unlisted";
import type { MatchView } from "../views/schemas";
import { openMatch } from "./create-match";

/** The ruleset has `count` levels, and the caller may practise from any up to `reached`. */
export const practiceLevels = z.object({ count: z.int(), reached: z.int() });
export type PracticeLevels = z.infer<typeof practiceLevels>;

interface Course {
  readonly game: string;
  readonly rulesetId?: string;
  readonly relaxed: boolean;
}

/** Every run that has ended counts, practice too. A level reached at a relaxed pace opens at that pace only. */
async function findLevels(
  site: Site,
  caller: Caller,
  ruleset: RulesetSummary,
  relaxed: boolean,
): Promise<PracticeLevels> {
  const game = requireGame(ruleset.game);
  const targets = requireLevels(game).targets(readRules(game, ruleset.rules));
  const paces = relaxed ? [ruleset.id, ruleset.id + RELAXED_SUFFIX] : [ruleset.id];
  const ids = paces.flatMap((id) => [id, ...targets.map((_, index) => practiceId(id, index + 1))]);
  const { _max } = await site.db.seat.aggregate({
    where: { userId: caller.id, rulesetId: { in: ids }, status: "finished" },
    _max: { levelReached: true },
  });
  return { count: targets.length, reached: _max.levelReached ?? 1 };
}

export async function describePractice(site: Site, caller: Caller, course: Course): Promise<PracticeLevels> {
  const ruleset = await chooseRuleset(site.db, requireGame(course.game), course.rulesetId);
  return findLevels(site, caller, ruleset, course.relaxed);
}

export async function startPractice(
  site: Site,
  caller: Caller,
  input: Course & { readonly level: number; readonly salt: string; readonly waitsForStart: boolean },
): Promise<MatchView> {
  const { level, relaxed, salt, waitsForStart } = input;
  const chosen = await chooseRuleset(site.db, requireGame(input.game), input.rulesetId);
  const { count, reached } = await findLevels(site, caller, chosen, relaxed);
  if (level > count) throw new Refusal("BAD_REQUEST", message("play:practice.noSuchLevel", { count }));
  if (level > reached) throw new Refusal("FORBIDDEN", message("play:practice.notReached", { reached }));
  const ruleset = await practiceRuleset(site, relaxed ? await relaxedRuleset(site, chosen) : chosen, level);
  return openMatch(site, caller, { origin: "practice", ruleset, seats: 1, salt, waitsForStart });
}
