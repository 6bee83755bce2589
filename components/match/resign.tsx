import { Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "../api/client";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import type { LiveMatch } from "./use-live-match";

export function Resign({ live: { match, accept } }: { live: LiveMatch }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const { id, seats } = match;
  const label = seats === 1 ? "End the run" : "Resign";
  const consequence =
    seats === 1
      ? "Its points so far stand, and it stays in your history."
      : seats === 2
        ? "The match ends, and your opponent wins."
        : "A bot plays on in your seat, and you rank last.";
  async function resign(): Promise<void> {
    accept(await api.match.resign.mutate({ id }));
    setIsAsking(false);
  }
  return (
    <>
      <Button onClick={() => setIsAsking(true)}>
        <Flag aria-hidden /> {label}
      </Button>
      {isAsking && (
        <Dialog title={`${label}?`} onClose={() => setIsAsking(false)}>
          <Form submit={`Yes, ${label.toLowerCase()}`} look="danger" action={resign}>
            <p>{consequence}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
