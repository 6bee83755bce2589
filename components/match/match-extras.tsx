import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { Message } from "@/messages/message";
import { useAccount } from "../api/provider";
import { LazyDisclosure, notLoaded } from "./on-demand";
import type { MatchSession, RemoteMatch } from "./session";

const Chat = dynamic(() => import("./chat").then((part) => part.Chat, notLoaded), { loading: () => null });
const Players = dynamic(() => import("./players").then((part) => part.Players, notLoaded), { loading: () => null });
const MatchDetails = dynamic(() => import("./match-details").then((part) => part.MatchDetails, notLoaded), {
  loading: () => null,
});
const GuestExtras = dynamic(() => import("./guest-extras").then((part) => part.GuestExtras, notLoaded), {
  loading: () => null,
});
const PushOffer = dynamic(
  () =>
    import("../notifications/push-offer").then(
      (part) => part.PushOffer,
      () => () => null,
    ),
  { ssr: false },
);
const MatchChannel = dynamic(
  () => import("../notifications/match-channel").then((part) => part.MatchChannel, notLoaded),
  {
    loading: () => null,
  },
);

function ChatDisclosure({ remote }: { remote: RemoteMatch }): ReactNode {
  const t = useWords();
  const [isOpen, setIsOpen] = useState(false);
  const [readUpTo, setReadUpTo] = useState(0);
  const count = Math.min(remote.match.unread, remote.match.chatLength - readUpTo);
  const badge = count > 0 ? t("match:chat.unread", { count }) : undefined;
  return (
    <LazyDisclosure title={t("match:chat.title")} badge={badge} onToggle={setIsOpen}>
      <Chat remote={remote} isOpen={isOpen} onRead={setReadUpTo} />
    </LazyDisclosure>
  );
}

/** All that stands below the game itself. `keys` says what the keyboard does on this game's board. */
export function MatchExtras({
  session: { remote, title, log },
  keys,
}: {
  session: MatchSession;
  keys: Message;
}): ReactNode {
  const t = useWords();
  const isGuest = useAccount()?.isGuest;
  if (!remote) return null;
  const { match } = remote;
  const hasCompany = match.you !== null && !match.device && match.players.filter(({ isBot }) => !isBot).length > 1;
  const isUnderWay = hasCompany && match.status === "playing";
  return (
    <>
      {isUnderWay && match.turn !== match.you && log.some(({ seat }) => seat === match.you) && <PushOffer />}
      {hasCompany && match.hasChat && <ChatDisclosure remote={remote} />}
      {match.seats > 1 && (
        <LazyDisclosure title={t("match:players.title")}>
          <Players remote={remote} />
        </LazyDisclosure>
      )}
      {isUnderWay && (
        <LazyDisclosure title={t("channels:match.title")}>
          <MatchChannel matchId={match.id} />
        </LazyDisclosure>
      )}
      <LazyDisclosure title={t("match:details.title")}>
        <MatchDetails title={title} match={match} keys={keys} />
      </LazyDisclosure>
      {isGuest && (match.seats > 1 || match.status === "finished") && <GuestExtras hasCompany={hasCompany} />}
    </>
  );
}
