import type { Strength } from "@/games/bots";
import { commitTo } from "@/games/engine/deal";
import type { Caller } from "@/server/accounts/authenticate";
import type { Db } from "@/server/platform/db/database";
import type { Recall } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { newId, newSeed, newToken } from "@/server/platform/tokens";
import { chooseRuleset } from "@/server/rulesets/list-rulesets";
import { requireGame } from "@/server/rulesets/require-game";
import type { RulesetSummary } from "@/server/rulesets/schemas";
import { relaxedRuleset } from "@/server/rulesets/unlisted";
import { addSeat } from "../store/add-seat";
import { announceTable, settleTable } from "../store/change-table";
import { PACE_SECONDS } from "../store/deadlines";
import type { StoredMatch } from "../store/stored-match";
import { reloadMatch } from "../views/access";
import { presentMatch } from "../views/present";
import type { MatchView } from "../views/schemas";
import { addInvitations, withInvitees } from "./invite";
import type { Invitee } from "./invite-list";

export interface TablePlan {
  readonly ruleset: RulesetSummary;
  readonly seats: number;
  readonly salt: string;
  readonly recall?: Recall;
  readonly turnSeconds?: number;
  readonly isPublic?: boolean;
  readonly bots?: readonly Strength[];
  readonly invitees?: readonly Invitee[];
  readonly daily?: { readonly day: string; readonly seed: string; readonly attemptKey: string };
}

function checkPlan({ ruleset, seats, bots = [], isPublic }: TablePlan, host: Caller): void {
  const { min, max } = ruleset.seats;
  if (seats < min || seats > max) {
    const name = `${requireGame(ruleset.game).title} ${ruleset.name}`;
    throw new Refusal("BAD_REQUEST", `seats must be from ${min} to ${max} for ${name}.`);
  }
  if (bots.length >= seats) throw new Refusal("BAD_REQUEST", `bots must leave a seat for you: ${seats - 1} at most.`);
  if (isPublic && seats === 1) throw new Refusal("BAD_REQUEST", "A solo run cannot be public.");
  if (isPublic && host.isGuest) throw new Refusal("FORBIDDEN", "Sign up to open a public match.");
}

/** The caller announces the table once `tx` has committed. */
export async function layTable(site: Site, tx: Db, host: Caller, plan: TablePlan): Promise<StoredMatch> {
  checkPlan(plan, host);
  const { ruleset, salt, bots = [], invitees = [], daily } = plan;
  const [id, seed, now, game] = [newId(), daily?.seed ?? newSeed(), site.now(), requireGame(ruleset.game)];
  const dailyOn = daily?.day ?? null;
  await tx.match.create({
    data: {
      id,
      game: game.id,
      engineVersion: game.engineVersion,
      rulesetId: ruleset.id,
      recall: plan.recall ?? "once",
      seatCount: plan.seats,
      turnSeconds: plan.turnSeconds ?? PACE_SECONDS.usual,
      isPublic: plan.isPublic,
      dailyOn,
      attemptKey: daily?.attemptKey,
      hostId: host.id,
      inviteCode: newToken(),
      seed,
      commitment: commitTo(seed),
      status: "open",
      revision: bots.length,
      createdAt: now,
      updatedAt: now,
      aliveAt: now,
    },
  });
  for (const [revision, holder] of [{ caller: host, salt }, ...bots.map((bot) => ({ bot }))].entries()) {
    await addSeat(site, tx, { id, game, ruleset, dailyOn, revision }, holder);
  }
  if (invitees.length > 0) await addInvitations(site, tx, await reloadMatch(tx, id), host, invitees);
  return settleTable(site, tx, id);
}

export async function openTable(site: Site, host: Caller, plan: TablePlan): Promise<MatchView> {
  const match = await withinLimits(site.limits, [["matchesByUser", host.id]], () =>
    transact(site, (tx) => layTable(site, tx, host, plan)),
  );
  return presentMatch(site, announceTable(site, match), host);
}

interface NewMatch extends Omit<TablePlan, "ruleset" | "invitees" | "daily"> {
  readonly game: string;
  readonly rulesetId?: string;
  readonly invite: readonly string[];
  readonly relaxed: boolean;
}

export async function createMatch(site: Site, caller: Caller, input: NewMatch): Promise<MatchView> {
  if (input.relaxed && input.seats !== 1) throw new Refusal("BAD_REQUEST", "relaxed is for solo runs only.");
  const chosen = await chooseRuleset(site.db, requireGame(input.game), input.rulesetId);
  const ruleset = input.relaxed ? await relaxedRuleset(site, chosen) : chosen;
  return withInvitees(site, caller, input.invite, (invitees) =>
    openTable(site, caller, { ...input, ruleset, invitees }),
  );
}
