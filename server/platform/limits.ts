import type pg from "pg";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "./errors";
import { DAY, describeDuration, HOUR, MINUTE, SECOND } from "./time";
import { hashToken } from "./tokens";

// Those by network leave room for a class behind one address. docs/security.md lists them all.
export const LIMITS = {
  signInByLoginAndNetwork: { points: 10, per: 15 * MINUTE, of: "sign-in attempts" },
  signInByLogin: { points: 50, per: HOUR, of: "sign-in attempts" },
  signInByNetwork: { points: 300, per: 15 * MINUTE, of: "sign-in attempts" },
  signUpByNetwork: { points: 100, per: HOUR, of: "new accounts from your network" },
  guestsByNetwork: { points: 300, per: HOUR, of: "guests from your network" },
  accountMailByAddress: { points: 5, per: HOUR, of: "emails to that address" },
  accountMailByNetwork: { points: 200, per: HOUR, of: "emails asked for from your network" },
  verificationsByUser: { points: 10, per: DAY, of: "confirmation emails" },
  invitationsByVerified: { points: 50, per: DAY, of: "invitations (a copied link has no limit)" },
  invitationsByUnverified: { points: 10, per: DAY, of: "invitations before you confirm your email address" },
  matchMailToUnverified: { points: 40, per: DAY, of: "emails to an unconfirmed address" },
  matchesByUser: { points: 100, per: HOUR, of: "new matches" },
  messagesByUser: { points: 30, per: MINUTE, of: "chat messages" },
  reportsByUser: { points: 10, per: DAY, of: "reports" },
  renamesByUser: { points: 5, per: DAY, of: "changes of name" },
  downloadsByUser: { points: 20, per: HOUR, of: "downloads" },
} as const;

export const MOST_UNFINISHED_MATCHES = 200;
/** In one match. Replays and bots read its whole log. */
export const MOST_MOVES = 20_000;

export type LimitName = keyof typeof LIMITS;

export class LimitReached extends Refusal {
  readonly waitMs: number;

  constructor(name: LimitName, waitMs: number) {
    super("TOO_MANY_REQUESTS", `Too many ${LIMITS[name].of}. Try again in ${describeDuration(waitMs)}.`);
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
