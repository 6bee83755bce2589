import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { DeviceActions } from "../one-device/device-actions";
import { BlockOrReport } from "../people/block-or-report";
import { profilePath } from "../people/profile-path";
import { IssueLinkButton } from "../seats/issue-link-button";
import { AskingButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { LocalTime } from "../ui/local-time";
import { Row } from "../ui/rows";
import { turnDeadline } from "./clock";
import { GiveHelp } from "./give-help";
import { canPlay } from "./names";
import { paceName } from "./paces";
import { Resign } from "./resign";
import type { RemoteMatch } from "./session";

function GiveTime({ remote: { match, accept } }: { remote: RemoteMatch }): ReactNode {
  const t = useWords();
  const { id, turn, players, turnSeconds, canGiveTime } = match;
  if (!canGiveTime || turn === null) return null;
  return (
    <AskingButton
      question={t("match:giveTime.question", { name: players[turn]?.name ?? "" })}
      submit={t("match:giveTime.confirm")}
      body={<p>{t("match:giveTime.effect", { pace: paceName(turnSeconds) })}</p>}
      action={() => api.match.giveTime.mutate({ id }).then(accept)}
    >
      {t("match:giveTime.button")}
    </AskingButton>
  );
}

export function Players({ remote }: { remote: RemoteMatch }): ReactNode {
  const t = useWords();
  const { match } = remote;
  const { id, you, players, status } = match;
  const isPlaying = status === "playing" && canPlay(match);
  const deadline = turnDeadline(match);
  const pace = paceName(match.turnSeconds);
  return (
    <>
      <p className="text-sm">
        {deadline
          ? t.rich("match:players.deadline", { pace, time: () => <LocalTime at={deadline} /> })
          : match.hasDeadlines
            ? t("match:players.pace", { pace })
            : t("match:players.noDeadline")}
      </p>
      <ul className="divide-y divide-line">
        {players.map(({ key, name, userId, isGuest, hasLeft, vacationUntil, hasOpenRecall }, seat) => (
          <Row
            key={key}
            title={
              userId && !isGuest ? (
                <Link href={profilePath(name)} prefetch={false} className="link">
                  {t.player(name)}
                </Link>
              ) : (
                name
              )
            }
            note={
              hasLeft
                ? t("match:players.hasLeft")
                : vacationUntil
                  ? t.rich("match:players.away", { time: () => <LocalTime at={vacationUntil} /> })
                  : hasOpenRecall && t("match:help.has")
            }
          >
            <GiveHelp remote={remote} seat={seat} />
            <IssueLinkButton remote={remote} seat={seat} />
            {userId && seat !== you && <BlockOrReport userId={userId} name={name} matchId={id} />}
          </Row>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <GiveTime remote={remote} />
        {status === "playing" && (
          <ButtonLink prefetch={false} href={`/m/${id}/replay`}>
            {t("match:players.replay")}
          </ButtonLink>
        )}
        {isPlaying && <Resign remote={remote} />}
        <DeviceActions match={match} />
      </div>
    </>
  );
}
