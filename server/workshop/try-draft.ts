import type { Caller } from "@/server/accounts/authenticate";
import { openMatch } from "@/server/matches/lobby/create-match";
import type { MatchView } from "@/server/matches/views/schemas";
import type { Site } from "@/server/platform/site";
import { summariseRuleset } from "@/server/rulesets/list-rulesets";
import type { RulesetText } from "@/server/rulesets/parse";
import { freezeDraft } from "@/server/rulesets/publish";

/** Starts a match under the draft as it stands, with a bot in every other seat. */
export async function tryDraft(site: Site, admin: Caller, text: RulesetText & { seats: number }): Promise<MatchView> {
  const frozen = await freezeDraft(site, admin, text);
  const bots = Array.from({ length: text.seats - 1 }, () => "sharp" as const);
  return openMatch(site, admin, {
    origin: "playtest",
    ruleset: summariseRuleset(frozen),
    seats: text.seats,
    salt: "",
    bots,
  });
}
