import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Message } from "@/messages/message";
import { useAccount } from "../api/provider";
import { LazyDisclosure, notLoaded } from "./on-demand";
import type { MatchSession } from "./session";

const TableTools = dynamic(() => import("./table-tools").then((part) => part.TableTools, notLoaded), { ssr: false });
const Players = dynamic(() => import("./players").then((part) => part.Players, notLoaded), { loading: () => null });
const MatchDetails = dynamic(() => import("./match-details").then((part) => part.MatchDetails, notLoaded), {
  loading: () => null,
});
const SeatLinks = dynamic(() => import("../seats/seat-links").then((part) => part.SeatLinks, notLoaded), {
  ssr: false,
});
const GuestExtras = dynamic(() => import("./guest-extras").then((part) => part.GuestExtras, notLoaded), {
  loading: () => null,
});
const MatchChannel = dynamic(
  () => import("../notifications/match-channel").then((part) => part.MatchChannel, notLoaded),
  {
    loading: () => null,
  },
);

/** All that stands around the game itself. `keys` says what the keyboard does on this game's board. */
export function MatchExtras({ session, keys }: { session: MatchSession; keys: Message }): ReactNode {
  const t = useWords();
  const { remote, title } = session;
  const isGuest = useAccount()?.isGuest;
  if (!remote) return <TableTools chat={null} hasSpeed />;
  const { match } = remote;
  const hasCompany = match.you !== null && !match.device && match.players.filter(({ isBot }) => !isBot).length > 1;
  const isUnderWay = hasCompany && match.status === "playing";
  return (
    <>
      <TableTools
        chat={hasCompany && match.hasChat ? remote : null}
        hasSpeed={match.seats > 1 && match.status === "playing"}
      />
      {match.seatLinkChanges > 0 && <SeatLinks remote={remote} />}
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
