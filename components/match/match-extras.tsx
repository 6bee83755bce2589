import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { GuestNotice } from "../account/guest-notice";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { BlockOrReport } from "../people/block-or-report";
import { profilePath } from "../people/profile-path";
import { ActionButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { Disclosure } from "../ui/disclosure";
import { LocalTime } from "../ui/local-time";
import { Row } from "../ui/rows";
import { Chat } from "./chat";
import { MatchDetails } from "./match-details";
import { paceName } from "./paces";
import { Resign } from "./resign";
import type { LiveMatch } from "./use-live-match";

function Players({ live }: { live: LiveMatch }): ReactNode {
  const t = useWords();
  const { id, you, turn, players, deadlineAt, turnSeconds, status } = live.match;
  const isPlaying = status === "playing" && you !== null && !players[you]?.hasLeft;
  const clockRuns = deadlineAt !== null && players.every(({ isReady }) => isReady);
  return (
    <Disclosure title="Players and time">
      <p className="text-sm">
        {t(paceName(turnSeconds))}.{" "}
        {clockRuns && (
          <>
            This turn must end by <LocalTime at={deadlineAt} />.
          </>
        )}
      </p>
      <ul className="divide-y divide-line">
        {players.map(({ key, name, userId, isGuest, hasLeft }, seat) => (
          <Row
            key={key}
            title={
              userId && !isGuest ? (
                <Link href={profilePath(name)} prefetch={false} className="link">
                  {name}
                </Link>
              ) : (
                name
              )
            }
            note={hasLeft && "Has left the match"}
          >
            {userId && seat !== you && <BlockOrReport userId={userId} name={name} matchId={id} />}
          </Row>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        {isPlaying && clockRuns && turn !== you && (
          <ActionButton action={() => api.match.giveTime.mutate({ id }).then(live.accept)}>Give more time</ActionButton>
        )}
        {status === "playing" && (
          <ButtonLink prefetch={false} href={`/m/${id}/replay`}>
            Replay so far
          </ButtonLink>
        )}
        {isPlaying && <Resign live={live} />}
      </div>
    </Disclosure>
  );
}

/** All that stands below the game itself. */
export function MatchExtras({ live, keys }: { live: LiveMatch; keys: string }): ReactNode {
  const { match } = live;
  const isGuest = useAccount()?.isGuest;
  if (live.isPractice) return null;
  const hasCompany = match.players.filter(({ isBot }) => !isBot).length > 1;
  return (
    <>
      {hasCompany && match.you !== null && <Chat live={live} />}
      {match.seats > 1 && <Players live={live} />}
      <MatchDetails
        title={live.title}
        match={match}
        keys={match.seats > 1 ? `${keys} After your turn, N goes to your next match.` : keys}
      />
      {isGuest && (match.seats > 1 || match.status === "finished") && <GuestNotice />}
    </>
  );
}
