import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { Disclosure } from "../ui/disclosure";

/** Tells one event in a sentence, with or without its faces. Null for an event that is not worth one. */
export type Narrate<Event> = (event: Event, withFaces: boolean) => string | null;

/** The page keeps faces that have played, so it must hold to `recall` as the server does. */
export function isRecalled({ status, recall, recapFrom, you }: MatchView, revision: number): boolean {
  if (status === "finished") return true;
  return you === null || recall === "recap" ? revision >= recapFrom : recall === "open";
}

interface MatchLogProps<Event> {
  readonly match: MatchView;
  readonly events: readonly Event[];
  readonly narrate: Narrate<Event>;
}

export function MatchLog<Event extends { readonly revision: number }>({
  match,
  events,
  narrate,
}: MatchLogProps<Event>): ReactNode {
  const lines = events
    .map((event, index) => ({ index, text: narrate(event, isRecalled(match, event.revision)) }))
    .filter(({ text }) => text !== null)
    .reverse();
  return (
    <Disclosure title="Moves so far">
      {lines.length === 0 ? (
        <p className="text-muted">Nobody has moved yet.</p>
      ) : (
        <ol
          reversed
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
          tabIndex={0}
          aria-label="Moves, newest first"
          className="max-h-64 space-y-1 overflow-y-auto text-sm"
        >
          {lines.map(({ index, text }) => (
            <li key={index}>{text}</li>
          ))}
        </ol>
      )}
    </Disclosure>
  );
}
