import { useRef, useState } from "react";
import { errorCode, isUnanswered } from "../api/errors";
import type { Feed, Logged, MatchSession } from "./session";

export interface Moves<Press> {
  /** Those that have not been answered yet, in order. */
  readonly pending: readonly Press[];
  readonly error: unknown;
  send(press: Press): void;
}

interface MoveOptions<Press, View, Move, Event> {
  /** Asked just before a move goes, since the one before it may have changed things. Null drops the press. */
  toMove(press: Press, feed: Feed<View, Event>): Move | null;
  onSend?(): void;
  onReply?(events: readonly Logged<Event>[]): void;
  /** For a game in which time can overtake a press, which is then no news to the player. */
  readonly ignoresRefusals?: boolean;
}

/** Sends moves one after another, each at the version that the one before it left. */
export function useMoves<Press, View, Move, Event>(
  session: MatchSession<View, Move, Event>,
  options: MoveOptions<Press, View, Move, Event>,
): Moves<Press> {
  const queue = useRef<Press[]>([]);
  const [pending, setPending] = useState<readonly Press[]>([]);
  const [failure, setFailure] = useState<{ error: unknown; version: number } | null>(null);

  async function sendFirst(press: Press): Promise<void> {
    const feed = session.current();
    const move = options.toMove(press, feed);
    if (!move) return;
    options.onSend?.();
    try {
      const events = await session.send(move);
      options.onReply?.(events);
    } catch (error) {
      if (errorCode(error) === "BAD_REQUEST" && options.ignoresRefusals) return;
      queue.current = [];
      setFailure({ error, version: feed.match.version });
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
  const isOutdated = failure && isUnanswered(failure.error) && session.match.version > failure.version;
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
