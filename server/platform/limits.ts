import type pg from "pg";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { message } from "@/messages/message";
import { Refusal } from "./errors";
import { DAY, describeDuration, HOUR, MINUTE, SECOND } from "./time";
import { hashToken } from "./tokens";

// Those by network leave room for a class behind one address. docs/security.md lists them all,
// and messages/en/limits.json has a sentence for each.
export const LIMITS = {
  signInByLoginAndNetwork: { points: 10, per: 15 * MINUTE },
  signInByLogin: { points: 50, per: HOUR },
  signInByNetwork: { points: 300, per: 15 * MINUTE },
  codeGuessesByAddress: { points: 10, per: HOUR },
  transferGuessesByNetwork: { points: 20, per: 15 * MINUTE },
  transfersByUser: { points: 20, per: HOUR },
  signUpByNetwork: { points: 100, per: HOUR },
  guestsByNetwork: { points: 300, per: HOUR },
  accountMailByAddress: { points: 5, per: HOUR },
  accountMailByNetwork: { points: 200, per: HOUR },
  verificationsByUser: { points: 10, per: DAY },
  invitationsByVerified: { points: 50, per: DAY },
  invitationsByUnverified: { points: 10, per: DAY },
  matchMailToUnverified: { points: 40, per: DAY },
  matchesByUser: { points: 100, per: HOUR },
  challengesByUser: { points: 30, per: HOUR },
  playtestsByVariant: { points: 500, per: HOUR },
  playtestLinksByUser: { points: 60, per: HOUR },
  feedbackByUser: { points: 300, per: HOUR },
  channelsByUser: { points: 30, per: HOUR },
  channelTestsByUser: { points: 20, per: HOUR },
  clubsByUser: { points: 10, per: DAY },
  seasonsByUser: { points: 20, per: DAY },
  versionsByUser: { points: 60, per: HOUR },
  labRunsByUser: { points: 60, per: HOUR },
  messagesByUser: { points: 30, per: MINUTE },
  reportsByUser: { points: 10, per: DAY },
  renamesByUser: { points: 5, per: DAY },
  returnsByGuest: { points: 20, per: HOUR },
  downloadsByUser: { points: 20, per: HOUR },
} as const;

export const MOST_UNFINISHED_MATCHES = 200;
/** In one match. Replays and bots read its whole log. */
export const MOST_MOVES = 20_000;

export type LimitName = keyof typeof LIMITS;

export class LimitReached extends Refusal {
  readonly waitMs: number;

  constructor(name: LimitName, waitMs: number) {
    super("TOO_MANY_REQUESTS", message(`limits:reached.${name}`, { wait: describeDuration(waitMs) }));
    this.waitMs = waitMs;
  }
}

/** Counted in Postgres, so that all instances share them. Never call these inside a transaction. */
export interface Limits {
  /** Throws `LimitReached`, and then counts nothing. */
  spend(name: LimitName, key: string, points?: number): Promise<void>;
  refund(name: LimitName, key: string, points?: number): Promise<void>;
}

export function createLimits(pool: pg.Pool, enabled: boolean): Limits {
  const limiter = (name: LimitName): RateLimiterPostgres =>
    new RateLimiterPostgres({
      storeClient: pool,
      storeType: "pool",
      tableName: "RateLimit",
      tableCreated: true,
      clearExpiredByTimeout: false,
      keyPrefix: name,
      points: LIMITS[name].points,
      duration: LIMITS[name].per / SECOND,
    });

  // Keys are hashed: a password typed into the name field must not be stored.
  const refund: Limits["refund"] = async (name, key, points = 1) => {
    if (enabled && points > 0) await limiter(name).reward(hashToken(key), points);
  };
  const spend: Limits["spend"] = async (name, key, points = 1) => {
    if (!enabled || points === 0) return;
    try {
      await limiter(name).consume(hashToken(key), points);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      await refund(name, key, points);
      throw new LimitReached(name, error.msBeforeNext);
    }
  };
  return { spend, refund };
}

export type Charge = readonly [name: LimitName, key: string, points?: number];

/** Does `work` at the price of all the charges. If one of them is refused or the work fails, nothing is counted. */
export async function withinLimits<Result>(
  limits: Limits,
  charges: readonly Charge[],
  work: () => Promise<Result>,
): Promise<Result> {
  const spent: Charge[] = [];
  try {
    for (const charge of charges) {
      await limits.spend(...charge);
      spent.push(charge);
    }
    return await work();
  } catch (error) {
    for (const charge of spent) await limits.refund(...charge);
    throw error;
  }
}
