import type { ReactNode } from "react";
import { api } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { listOf } from "../ui/words";
import type { LiveMatch } from "./use-live-match";

/** At a live pace, the clock waits until everybody has said that they are there. */
export function ReadyCheck({ live: { match, accept } }: { live: LiveMatch }): ReactNode {
  const { id, you, players } = match;
  const awaited = players.filter(({ isReady }) => !isReady);
  if (awaited.length === 0) return null;
  if (you === null || players[you]?.isReady) {
    return (
      <p className="text-sm text-muted">The clock waits for {listOf(awaited.map(({ name }) => name))} to be ready.</p>
    );
  }
  return (
    <div className="flex flex-wrap items-center gap-2">
      <p className="grow basis-0 text-sm">The clock starts when everybody is ready.</p>
      <ActionButton look="primary" action={() => api.match.ready.mutate({ id }).then(accept)}>
        I am ready
      </ActionButton>
    </div>
  );
}
