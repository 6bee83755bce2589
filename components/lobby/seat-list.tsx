import { Armchair, Eye, EyeOff, MailQuestion, UserX, X } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { Avatar } from "../ui/avatar";
import { IconButton } from "../ui/button";

interface SeatRowProps {
  readonly icon: ReactNode;
  readonly name: string;
  readonly note: string;
  readonly children?: ReactNode;
}

function SeatRow({ icon, name, note, children }: SeatRowProps): ReactNode {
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

interface HostControls {
  withdraw(invitationId: string): void;
  remove(key: number): void;
  setHelp(key: number, hasOpenRecall: boolean): void;
}

export function SeatList({ match, hostControls }: { match: MatchView; hostControls?: HostControls }): ReactNode {
  const t = useWords();
  const free = match.freeSeats;
  return (
    <ul aria-label={t("lobby:seats.label")} aria-live="polite" className="space-y-2">
      {match.players.map(({ key, name, isHost, isBot, hasOpenRecall }, seat) => (
        <SeatRow
          key={key}
          icon={<Avatar name={name} />}
          name={seat === match.you ? t("lobby:seats.yours", { name }) : t.player(name)}
          note={t(hasOpenRecall ? "lobby:seats.hasHelp" : isHost ? "lobby:seats.host" : "lobby:seats.seated")}
        >
          {hostControls && match.canGiveHelp && !isBot && (
            <IconButton
              label={t(hasOpenRecall ? "lobby:seats.takeHelp" : "lobby:seats.giveHelp", { name })}
              Icon={hasOpenRecall ? EyeOff : Eye}
              onClick={() => hostControls.setHelp(key, !hasOpenRecall)}
            />
          )}
          {hostControls && !isHost && (
            <IconButton label={t("lobby:seats.remove", { name })} Icon={X} onClick={() => hostControls.remove(key)} />
          )}
        </SeatRow>
      ))}
      {match.invitations.map(({ id, to, declined, yours }) => (
        <SeatRow
          key={id}
          icon={declined ? <UserX /> : <MailQuestion />}
          name={yours ? t("lobby:seats.you") : (to ?? t("lobby:seats.byEmail"))}
          note={t(declined ? "lobby:seats.declined" : "lobby:seats.held")}
        >
          {hostControls && !declined && (
            <IconButton
              label={t("lobby:seats.withdraw", { name: to ?? "" })}
              Icon={X}
              onClick={() => hostControls.withdraw(id)}
            />
          )}
        </SeatRow>
      ))}
      {free > 0 && (
        <SeatRow
          icon={<Armchair />}
          name={t("lobby:seats.free", { count: free })}
          note={t(match.isPublic ? "lobby:seats.forAnybody" : "lobby:seats.byLink")}
        />
      )}
    </ul>
  );
}
