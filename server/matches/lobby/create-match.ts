import type { Strength } from "@/games/bots";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { MatchOrigin, Recall } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { chooseRuleset } from "@/server/rulesets/list-rulesets";
import { requireGame } from "@/server/rulesets/require-game";
import type { RulesetSummary } from "@/server/rulesets/schemas";
import { relaxedRuleset } from "@/server/rulesets/unlisted";
import { type Attempt, createMatch } from "../store/create-match";
import { reloadMatch, type StoredMatch } from "../store/stored-match";
import { transactMatches } from "../store/transaction";
import { presentMatch } from "../views/present";
import type { MatchView } from "../views/schemas";
import { asSeatHolder } from "./change-lobby";
import { addInvitations, withInvitees } from "./invite";
import type { Invitee } from "./invite-list";

export interface MatchPlan {
  readonly origin: MatchOrigin;
  readonly ruleset: RulesetSummary;
  readonly seats: number;
  readonly salt: string;
  readonly recall?: Recall;
  readonly turnSeconds?: number;
  readonly isPublic?: boolean;
  readonly bots?: readonly Strength[];
  readonly invitees?: readonly Invitee[];
  readonly attempt?: Attempt;
  /** Who has open recall while the rest do not: the host, or another player. */
  readonly help?: "me" | "other";
  readonly waitsForStart?: boolean;
}

export function checkPlan({ ruleset, seats, bots = [], isPublic, help }: MatchPlan): void {
  const { min, max } = ruleset.seats;
  if (seats < min || seats > max) {
    const name = `${requireGame(ruleset.game).title} ${ruleset.name}`;
    throw new Refusal(
      "BAD_REQUEST",
      message("lobby:refusal.seatRange", { name, min, max }),
      `seats must be from ${min} to ${max} for ${name}.`,
    );
  }
  if (bots.length >= seats) {
    const most = seats - 1;
    throw new Refusal(
      "BAD_REQUEST",
      message("lobby:refusal.tooManyBots", { most }),
      `bots must leave a seat for you: ${most} at most.`,
    );
  }
  if (isPublic && seats === 1) throw new Refusal("BAD_REQUEST", message("lobby:refusal.publicSolo"));
  if (help && seats === 1) throw new Refusal("BAD_REQUEST", message("play:help.solo"));
  if (help === "other" && bots.length === seats - 1) throw new Refusal("BAD_REQUEST", message("play:help.bot"));
}

/** Seats the host and the bots, and invites the rest. Call it inside `transactMatches`. */
export async function createHostedMatch(site: Site, tx: Db, host: Caller, plan: MatchPlan): Promise<StoredMatch> {
  checkPlan(plan);
  const { ruleset, seats, salt, bots = [], invitees = [], help, ...settings } = plan;
  const own = { ...(await asSeatHolder(site, tx, host, salt)), hasOpenRecall: help === "me" };
  const holders = [own, ...bots.map((bot) => ({ bot }))];
  const match = await createMatch(site, tx, {
    ...settings,
    rulesetId: ruleset.id,
    seatCount: seats,
    holders,
    hostId: host.id,
    promisesHelp: help === "other",
  });
  if (invitees.length === 0) return match;
  await addInvitations(site, tx, match, host, invitees);
  return reloadMatch(tx, match.id);
}

export async function openMatch(site: Site, host: Caller, plan: MatchPlan): Promise<MatchView> {
  const match = await withinLimits(site.limits, [["matchesByUser", host.id]], () =>
    transactMatches(site, (tx) => createHostedMatch(site, tx, host, plan), { by: host.id }),
  );
  return presentMatch(site, match, host);
}

interface CasualMatch extends Omit<MatchPlan, "ruleset" | "invitees" | "origin" | "attempt"> {
  readonly game: string;
  readonly rulesetId?: string;
  readonly invite: readonly string[];
  readonly relaxed: boolean;
}

export async function openCasualMatch(site: Site, caller: Caller, input: CasualMatch): Promise<MatchView> {
  if (input.relaxed && input.seats !== 1) {
    throw new Refusal("BAD_REQUEST", message("lobby:refusal.relaxedSolo"), "relaxed is for solo runs only.");
  }
  if (input.isPublic && caller.isGuest) throw new Refusal("FORBIDDEN", message("lobby:refusal.guestPublic"));
  const chosen = await chooseRuleset(site.db, requireGame(input.game), input.rulesetId, caller);
  const ruleset = input.relaxed ? await relaxedRuleset(site, chosen) : chosen;
  return withInvitees(site, caller, input.invite, (invitees) =>
    openMatch(site, caller, { ...input, origin: "casual", ruleset, invitees }),
  );
}
