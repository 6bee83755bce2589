import { useRef, useState } from "react";
import type { MatchWithEvents } from "@/server/api/types";
import { api } from "../api/client";
import { errorCode, isUnanswered } from "../api/errors";
import type { Feed } from "./feed";
import type { LiveMatch } from "./use-live-match";

const RESENDS = 2;
const RESEND_MS = 700;

/** The server knows a repeated move, so one that got no answer can be sent again. */
async function withResends(send: () => Promise<MatchWithEvents>): Promise<MatchWithEvents> {
  for (let resends = 0; ; resends++) {
    try {
      return await send();
    } catch (error) {
      if (!isUnanswered(error) || resends === RESENDS) throw error;
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }
}

export interface Moves<Press> {
  /** Those that the server has not answered yet, in order. */
  readonly pending: readonly Press[];
  readonly error: unknown;
  send(press: Press): void;
}

interface MoveOptions<Press> {
  /** Asked just before a move goes, since the one before it may have changed things. Null drops the press. */
  toMove(press: Press, feed: Feed): object | null;
  onSend?(): void;
  onReply?(reply: MatchWithEvents): void;
  /** For a game in which time can overtake a press, which is then no news to the player. */
  readonly ignoresRefusals?: boolean;
}

/** Sends moves one after another, each at the version that the one before it left. */
export function useMoves<Press>(live: LiveMatch, options: MoveOptions<Press>): Moves<Press> {
  const queue = useRef<Press[]>([]);
  const [pending, setPending] = useState<readonly Press[]>([]);
  const [failure, setFailure] = useState<{ error: unknown; version: number } | null>(null);

  async function sendFirst(press: Press): Promise<void> {
    const move = options.toMove(press, live.current());
    if (!move) return;
    options.onSend?.();
    const { id, version, revision } = live.current().match;
    try {
      const reply = await withResends(() => live.sendMove(version, move));
      live.accept(reply);
      options.onReply?.(reply);
    } catch (error) {
      const code = errorCode(error);
      if (code === "CONFLICT" || code === "BAD_REQUEST") {
        await api.match.since.query({ id, after: revision }).then(live.accept, () => {});
      }
      if (code === "BAD_REQUEST" && options.ignoresRefusals) return;
      queue.current = [];
      setFailure({ error, version });
    }
  }

  async function drain(): Promise<void> {
    for (let press = queue.current[0]; press !== undefined; press = queue.current[0]) {
      await sendFirst(press);
      queue.current = queue.current.slice(1);
      setPending(queue.current);
    }
  }

  // A move whose answer was lost may turn out to have been made after all.
  const isOutdated = failure && isUnanswered(failure.error) && live.match.version > failure.version;
  return {
    pending,
    error: isOutdated ? undefined : failure?.error,
    send(press) {
      const isIdle = queue.current.length === 0;
      queue.current = [...queue.current, press];
      setPending(queue.current);
      setFailure(null);
      if (isIdle) void drain();
    },
  };
}
