import { useRef, useState } from "react";
import type { MatchView, MatchWithEvents } from "@/server/api/types";
import { api } from "../api/client";
import { errorCode } from "../api/errors";
import type { LiveMatch } from "./use-live-match";

const RESENDS = 2;
const RESEND_MS = 700;

/** The server knows a repeated move, so one that got no answer can be sent again. */
export async function withResends(send: () => Promise<MatchWithEvents>): Promise<MatchWithEvents> {
  for (let resends = 0; ; resends++) {
    try {
      return await send();
    } catch (error) {
      if (errorCode(error) !== undefined || resends === RESENDS) throw error;
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }
}

export interface Moves<Move> {
  /** Those that the server has not answered yet, in order. */
  readonly pending: readonly Move[];
  readonly error: unknown;
  send(move: Move): void;
}

interface MoveOptions<Move> {
  /** Asked just before a move goes, since the one before it may have changed what is on offer. */
  isStillWanted(move: Move, match: MatchView): boolean;
  onSend(): void;
}

/** Sends moves one after another, each at the version that the one before it left. */
export function useMoves<Move>(live: LiveMatch, { isStillWanted, onSend }: MoveOptions<Move>): Moves<Move> {
  const queue = useRef<Move[]>([]);
  const [pending, setPending] = useState<readonly Move[]>([]);
  const [failure, setFailure] = useState<{ error: unknown; version: number } | null>(null);

  async function sendFirst(move: Move): Promise<void> {
    const match = live.current();
    if (!isStillWanted(move, match)) return;
    onSend();
    const { id, version } = match;
    try {
      live.accept(await withResends(() => api.match.move.mutate({ id, version, move })));
    } catch (error) {
      queue.current = [];
      setFailure({ error, version });
      if (errorCode(error) === "CONFLICT") await api.match.since.query({ id }).then(live.accept, () => {});
    }
  }

  async function drain(): Promise<void> {
    for (let move = queue.current[0]; move !== undefined; move = queue.current[0]) {
      await sendFirst(move);
      queue.current = queue.current.slice(1);
      setPending(queue.current);
    }
  }

  // A move whose answer was lost may turn out to have been made after all.
  const isOutdated = failure && errorCode(failure.error) === undefined && live.match.version > failure.version;
  return {
    pending,
    error: isOutdated ? undefined : failure?.error,
    send(move) {
      const isIdle = queue.current.length === 0;
      queue.current = [...queue.current, move];
      setPending(queue.current);
      setFailure(null);
      if (isIdle) void drain();
    },
  };
}
