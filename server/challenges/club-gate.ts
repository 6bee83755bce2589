import type { Db } from "@/server/platform/db/database";
import type { Challenge } from "@/server/platform/db/generated/client";
import type { Refusal } from "@/server/platform/errors";
import { perSite } from "@/server/platform/per-site";
import type { Site } from "@/server/platform/site";
import type { SeasonRound } from "./schemas";

export interface ClubLink {
  readonly id: string;
  readonly name: string;
  /** The address of its page. */
  readonly path: string;
}

/** What challenges need to know of clubs, which stand above them and supply it. */
export interface ClubGate {
  /** The clubs of which the user is a member. Only members may see or play a club's challenges. */
  listClubs(db: Db, userId: string): Promise<readonly ClubLink[]>;
  /** Why a member may not start an attempt, as when they are not entered in the season that it is a round of. */
  findObstacle?(db: Db, challenge: Challenge, userId: string): Promise<Refusal | null>;
  /** Those of these challenges that are rounds of a season, by their codes. */
  findRounds?(db: Db, codes: string[]): Promise<ReadonlyMap<string, SeasonRound>>;
  /** The codes of the open rounds in which the user is entered. */
  listOpenRounds?(db: Db, userId: string, now: Date): Promise<string[]>;
}

const slot = perSite((): { gate: ClubGate } => ({ gate: { listClubs: async () => [] } }));

export function setClubGate(site: Site, gate: ClubGate): void {
  slot(site).gate = gate;
}

export const clubGate = (site: Site): ClubGate => slot(site).gate;
