import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { message } from "@/messages/message";
import { Refusal } from "./errors";

// Counted by each instance in its own memory, since they are checked on every request. docs/security.md lists them.

const WINDOW_SECONDS = 10;
export const TRAFFIC = { requestsByNetwork: 5000, callsByUser: 500, streamsByUser: 30, streams: 20_000 } as const;

export interface Traffic {
  admit(counter: "requestsByNetwork" | "callsByUser", key: string): Promise<void>;
  /** Returns the function that closes it. */
  openStream(userId: string): () => void;
  streamCount(): number;
}

export function createTraffic(enabled: boolean): Traffic {
  const counters = {
    requestsByNetwork: new RateLimiterMemory({ points: TRAFFIC.requestsByNetwork, duration: WINDOW_SECONDS }),
    callsByUser: new RateLimiterMemory({ points: TRAFFIC.callsByUser, duration: WINDOW_SECONDS }),
  };
  const streamsByUser = new Map<string, number>();
  let streams = 0;

  function count(userId: string, more: number): void {
    const own = (streamsByUser.get(userId) ?? 0) + more;
    streams += more;
    if (own > 0) streamsByUser.set(userId, own);
    else streamsByUser.delete(userId);
  }

  return {
    async admit(counter, key) {
      if (!enabled) return;
      await counters[counter].consume(key).catch((error: unknown) => {
        if (!(error instanceof RateLimiterRes)) throw error;
        throw new Refusal(
          "TOO_MANY_REQUESTS",
          message("limits:requests", { seconds: Math.ceil(error.msBeforeNext / 1000) }),
        );
      });
    },
    openStream(userId) {
      if (enabled && (streamsByUser.get(userId) ?? 0) >= TRAFFIC.streamsByUser) {
        throw new Refusal("TOO_MANY_REQUESTS", message("limits:streams", { most: TRAFFIC.streamsByUser }));
      }
      if (enabled && streams >= TRAFFIC.streams) throw new Refusal("TOO_MANY_REQUESTS", message("limits:siteFull"));
      count(userId, 1);
      return () => count(userId, -1);
    },
    streamCount: () => streams,
  };
}
