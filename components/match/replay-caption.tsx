import type { ReactNode } from "react";
import type { Narrate } from "./match-log";

export function ReplayCaption<Event>({
  events,
  narrate,
}: {
  events: readonly Event[];
  narrate: Narrate<Event>;
}): ReactNode {
  return (
    <p aria-live="polite" className="min-h-10 text-center text-sm leading-snug font-bold">
      {events.flatMap((event) => narrate(event, true) ?? []).join(" ")}
    </p>
  );
}
