"use client";

import { useQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Form } from "../ui/form";
import { InviteField } from "./invite-field";
import { freeSeats } from "./seat-list";

export function HostActions({ match, onChange }: { match: MatchView; onChange(match: MatchView): void }): ReactNode {
  const { id, players, ruleset } = match;
  const [asking, setAsking] = useState<"invite" | "start" | "cancel" | null>(null);
  const { data: fewest = Infinity } = useQuery({
    queryKey: ["ruleset", ruleset.id],
    queryFn: () => api.ruleset.get.query({ id: ruleset.id }),
    select: ({ seats }) => Math.max(2, seats.min),
    staleTime: Infinity,
  });
  const close = (): void => setAsking(null);
  async function settle(changed: Promise<MatchView>): Promise<void> {
    onChange(await changed);
    close();
  }

  return (
    <div className="grid gap-2">
      {freeSeats(match) > 0 && (
        <Button look="primary" onClick={() => setAsking("invite")}>
          <UserPlus aria-hidden /> Invite somebody
        </Button>
      )}
      {players.length >= fewest && (
        <Button onClick={() => setAsking("start")}>Start with {players.length} players</Button>
      )}
      <Button look="danger" onClick={() => setAsking("cancel")}>
        Cancel the match
      </Button>

      {asking === "invite" && (
        <Dialog title="Invite somebody" onClose={close}>
          <Form
            submit="Send the invitation"
            action={(field) => settle(api.match.invite.mutate({ id, invite: [field("invite")] }))}
          >
            <InviteField required />
          </Form>
        </Dialog>
      )}
      {asking === "start" && (
        <Dialog title="Start now?" onClose={close}>
          <Form submit="Start the match" action={() => settle(api.match.start.mutate({ id }))}>
            <p>Nobody else can join afterwards, and open invitations lapse.</p>
          </Form>
        </Dialog>
      )}
      {asking === "cancel" && (
        <Dialog title="Cancel this match?" onClose={close}>
          <Form submit="Yes, cancel it" look="danger" action={() => settle(api.match.cancel.mutate({ id }))}>
            <p>It ends for everybody, and its invitations stop working.</p>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
