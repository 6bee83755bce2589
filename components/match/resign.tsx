import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../api/client";
import { AskingButton } from "../ui/action-button";
import type { LiveMatch } from "./use-live-match";

function consequence(seats: number): string {
  if (seats === 1) return "Its points so far stand, and it stays in your history.";
  return seats === 2 ? "The match ends, and your opponent wins." : "A bot plays on in your seat, and you rank last.";
}

export function Resign({ live: { match, accept } }: { live: LiveMatch }): ReactNode {
  const { id, seats } = match;
  const label = seats === 1 ? "End the run" : "Resign";
  return (
    <AskingButton
      look="danger"
      question={`${label}?`}
      submit={`Yes, ${label.toLowerCase()}`}
      body={<p>{consequence(seats)}</p>}
      action={() => api.match.resign.mutate({ id }).then(accept)}
    >
      <Flag aria-hidden /> {label}
    </AskingButton>
  );
}
