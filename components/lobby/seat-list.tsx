import { Armchair, MailQuestion, UserX, X } from "lucide-react";
import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { Avatar } from "../ui/avatar";
import { IconButton } from "../ui/button";

export const freeSeats = ({ seats, players, invitations }: MatchView): number =>
  seats - players.length - invitations.filter(({ declined }) => !declined).length;

function Row({
  icon,
  name,
  note,
  children,
}: {
  icon: ReactNode;
  name: string;
  note: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="flex min-h-14 items-center gap-3 rounded-2xl bg-sunken px-3 py-1.5">
      <span aria-hidden className="grid size-9 shrink-0 place-items-center text-muted">
        {icon}
      </span>
      <span className="min-w-0 grow">
        <span className="block font-bold">{name}</span>
        <span className="block text-sm text-muted">{note}</span>
      </span>
      {children}
    </li>
  );
}

export function SeatList({
  match,
  hostCan,
}: {
  match: MatchView;
  hostCan?: { withdraw(invitationId: string): void; remove(key: number): void };
}): ReactNode {
  const free = freeSeats(match);
  return (
    <ul aria-label="Seats" aria-live="polite" className="space-y-2">
      {match.players.map(({ key, name, isHost }, seat) => (
        <Row
          key={key}
          icon={<Avatar name={name} />}
          name={seat === match.you ? `${name} (you)` : name}
          note={isHost ? "Host" : "Seated"}
        >
          {hostCan && !isHost && <IconButton label={`Remove ${name}`} Icon={X} onClick={() => hostCan.remove(key)} />}
        </Row>
      ))}
      {match.invitations.map(({ id, to, declined, yours }) => (
        <Row
          key={id}
          icon={declined ? <UserX /> : <MailQuestion />}
          name={yours ? "You" : (to ?? "Somebody invited by email")}
          note={declined ? "Declined" : "Invited; the seat is held"}
        >
          {hostCan && !declined && (
            <IconButton label={`Withdraw the invitation to ${to}`} Icon={X} onClick={() => hostCan.withdraw(id)} />
          )}
        </Row>
      ))}
      {free > 0 && (
        <Row
          icon={<Armchair />}
          name={free === 1 ? "1 free seat" : `${free} free seats`}
          note={match.isPublic ? "For anybody" : "For anybody with the link"}
        />
      )}
    </ul>
  );
}
