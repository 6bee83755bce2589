import type { Strength } from "@/games/bots";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { nameKey, parseName } from "@/server/accounts/identity";
import type { Db } from "@/server/platform/db/database";
import type { Recall } from "@/server/platform/db/generated/client";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { chooseRuleset } from "@/server/rulesets/list-rulesets";
import { requireGame } from "@/server/rulesets/require-game";
import type { RulesetSummary } from "@/server/rulesets/schemas";
import { createMatch } from "../store/create-match";
import type { StoredMatch } from "../store/stored-match";
import { transactMatches } from "../store/transaction";
import { presentMatch } from "../views/present";
import type { MatchView } from "../views/schemas";
import { asSeatHolder } from "./change-lobby";
import { checkPlan } from "./create-match";

const PEOPLE_AT_DEVICE = { least: 2, most: 5 } as const;

export interface LocalPlayer {
  readonly name: string;
  readonly hasOpenRecall: boolean;
}

export interface DevicePlan {
  readonly ruleset: RulesetSummary;
  readonly players: readonly LocalPlayer[];
  readonly bots: readonly Strength[];
  readonly recall: Recall;
  readonly salt: string;
}

function parsePlayers(typed: readonly LocalPlayer[]): LocalPlayer[] {
  const { least, most } = PEOPLE_AT_DEVICE;
  if (typed.length < least || typed.length > most) {
    throw new Refusal("BAD_REQUEST", message("play:device.nameCount", { least, most }));
  }
  const players = typed.map((player) => ({ ...player, name: parseName(player.name) }));
  const keys = players.map(({ name }) => nameKey(name));
  const twin = players.find(({ name }, index) => keys.indexOf(nameKey(name)) !== index);
  if (twin) throw new Refusal("BAD_REQUEST", message("play:device.sameName", { name: twin.name }));
  return players;
}

/** The first person's seat is the owner's, which puts the match in their lists. Call it inside `transactMatches`. */
export async function createDeviceMatch(site: Site, tx: Db, owner: Caller, plan: DevicePlan): Promise<StoredMatch> {
  const { ruleset, players, bots, recall, salt } = plan;
  const seats = players.length + bots.length;
  checkPlan({ origin: "oneDevice", ruleset, seats, salt });
  const own = await asSeatHolder(site, tx, owner, salt);
  const people = players.map(({ name, hasOpenRecall }, index) => ({
    ...(index === 0 ? own : { userId: null, salt: "" }),
    isReady: true,
    localName: name,
    hasOpenRecall: hasOpenRecall && recall !== "open",
  }));
  return createMatch(site, tx, {
    origin: "oneDevice",
    rulesetId: ruleset.id,
    seatCount: seats,
    holders: [...people, ...bots.map((bot) => ({ bot }))],
    hostId: owner.id,
    recall,
  });
}

export async function openDeviceMatch(
  site: Site,
  owner: Caller,
  input: Omit<DevicePlan, "ruleset"> & { readonly game: string; readonly rulesetId?: string },
): Promise<MatchView> {
  const players = parsePlayers(input.players);
  const ruleset = await chooseRuleset(site.db, requireGame(input.game), input.rulesetId);
  const match = await withinLimits(site.limits, [["matchesByUser", owner.id]], () =>
    transactMatches(site, (tx) => createDeviceMatch(site, tx, owner, { ...input, players, ruleset }), { by: owner.id }),
  );
  return presentMatch(site, match, owner);
}
