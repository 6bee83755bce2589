"use client";

import { Bot, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { BOT_PROFILES, STRENGTHS, type Strength } from "@/games/bots/public";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Choice } from "../ui/choice";
import { InviteField } from "./invite-field";
import { freeSeats } from "./seat-list";

const BOTS = STRENGTHS.map((value) => ({
  value,
  label: BOT_PROFILES[value].name,
  help: BOT_PROFILES[value].description,
}));

export function HostActions({ match, onChange }: { match: MatchView; onChange(match: MatchView): void }): ReactNode {
  const { id, players } = match;
  const [strength, setStrength] = useState<Strength>("casual");
  const isGuest = useAccount()?.isGuest;
  const hasRoom = freeSeats(match) > 0;
  return (
    <div className="grid gap-2">
      {hasRoom && !isGuest && (
        <AskingButton
          look="primary"
          question="Invite somebody"
          submit="Send the invitation"
          body={<InviteField required />}
          action={(field) => api.match.invite.mutate({ id, invite: [field("invite")] }).then(onChange)}
        >
          <UserPlus aria-hidden /> Invite somebody
        </AskingButton>
      )}
      {hasRoom && (
        <AskingButton
          question="Seat a bot"
          submit="Seat it"
          body={<Choice legend="Bot" options={BOTS} value={strength} onChange={setStrength} />}
          action={() => api.match.addBot.mutate({ id, strength }).then(onChange)}
        >
          <Bot aria-hidden /> Seat a bot
        </AskingButton>
      )}
      {players.length >= 2 && (
        <AskingButton
          question="Start now?"
          submit="Start the match"
          body={<p>Nobody else can join afterwards, and open invitations lapse.</p>}
          action={() => api.match.start.mutate({ id }).then(onChange)}
        >
          Start with {players.length} players
        </AskingButton>
      )}
      {hasRoom && (
        <ActionButton
          action={() =>
            api.match.renewLink
              .mutate({ id })
              .then(onChange)
              .then(() => "The old link no longer works.")
          }
        >
          Renew the link
        </ActionButton>
      )}
      <AskingButton
        look="danger"
        question="Cancel this match?"
        submit="Yes, cancel it"
        body={<p>It ends for everybody, and its invitations stop working.</p>}
        action={() => api.match.cancel.mutate({ id }).then(onChange)}
      >
        Cancel the match
      </AskingButton>
    </div>
  );
}
