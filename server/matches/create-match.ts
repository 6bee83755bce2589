import { commitTo } from "@/games/deal";
import type { Caller } from "../accounts/authenticate";
import type { Recall } from "../db/generated/client";
import { Refusal } from "../errors";
import { withinLimits } from "../limits";
import { chooseRuleset } from "../rulesets/list-rulesets";
import { requireGame } from "../rulesets/require-game";
import type { Site } from "../site";
import { newId, newSeed, newToken } from "../tokens";
import { announceTable, reloadMatch, settleTable } from "./change-table";
import { addInvitations, withInvitees } from "./invite";
import { presentMatch } from "./present";
import type { MatchView } from "./schemas";

interface NewMatch {
  readonly game: string;
  readonly seats: number;
  readonly rulesetId?: string;
  readonly recall: Recall;
  readonly invite: readonly string[];
  readonly salt: string;
}

export async function createMatch(site: Site, caller: Caller, input: NewMatch): Promise<MatchView> {
  const game = requireGame(input.game);
  const ruleset = await chooseRuleset(site.db, game, input.rulesetId);
  const { min, max } = ruleset.seats;
  if (input.seats < min || input.seats > max) {
    throw new Refusal("BAD_REQUEST", `seats must be from ${min} to ${max} for ${game.title} ${ruleset.name}.`);
  }

  const [id, seed, now] = [newId(), newSeed(), site.now()];
  const data = {
    id,
    game: game.id,
    engineVersion: game.engineVersion,
    rulesetId: ruleset.id,
    recall: input.recall,
    seatCount: input.seats,
    hostId: caller.id,
    inviteCode: newToken(),
    seed,
    commitment: commitTo(seed),
    status: "open",
    createdAt: now,
    updatedAt: now,
    aliveAt: now,
    seats: {
      create: {
        joinedAtRevision: 0,
        userId: caller.id,
        salt: input.salt,
        rulesetId: ruleset.id,
        status: "open",
        listedAt: now,
      },
    },
  } as const;
  const match = await withInvitees(site, caller, input.invite, (invitees) =>
    withinLimits(site.limits, [["matchesByUser", caller.id]], () =>
      site.db.$transaction(async (tx) => {
        await tx.match.create({ data });
        if (invitees.length > 0) await addInvitations(site, tx, await reloadMatch(tx, id), caller, invitees);
        return settleTable(site, tx, id);
      }),
    ),
  );
  return presentMatch(site, announceTable(site, match), caller);
}
