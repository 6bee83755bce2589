import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { type Message, message } from "@/messages/message";
import { errorMessage } from "../api/errors";
import { mustHandOver } from "../one-device/sitting";
import { turnDeadline } from "./clock";
import { canPlay, who } from "./names";
import { NextMatch } from "./next-match";
import { OfferPush } from "./offer-push";
import { notLoaded } from "./on-demand";
import { Prompt } from "./prompt";
import { Hurry, RecapControls, WatchAgain } from "./recap-controls";
import type { MatchSession, MatchState } from "./session";
import { Trouble } from "./trouble";
import type { Playback } from "./use-playback";
import { Vacation } from "./vacation";

const HandOver = dynamic(() => import("../one-device/hand-over").then((part) => part.HandOver, notLoaded), {
  loading: () => null,
});
const ReadyCheck = dynamic(() => import("./ready-check").then((part) => part.ReadyCheck, notLoaded), {
  loading: () => null,
});
const NudgeButton = dynamic(() => import("../seats/nudge-button").then((part) => part.NudgeButton, notLoaded), {
  ssr: false,
});

export interface OwnTurn {
  /** "Your turn" if left out. */
  readonly title?: string;
  readonly text: string;
  readonly controls: ReactNode;
}

interface TurnPromptProps {
  readonly session: MatchSession;
  readonly playback: Playback;
  readonly error: unknown;
  /** Why the game ended, if it ended by its own rules. */
  readonly ending: Message | null;
  readonly warning?: Message | null;
  /** Null unless the viewer can move. */
  readonly own: OwnTurn | null;
}

function whoWon(match: MatchState): Message {
  const winners = match.outcome?.winners ?? [];
  const [first] = winners;
  if (first === undefined) return message("match:won.nobody");
  if (winners.length === 1) return message("match:won.alone", who(match, first));
  const names = winners.filter((seat) => seat !== match.you).map((seat) => who(match, seat).name);
  return message(names.length < winners.length ? "match:won.withYou" : "match:won.shared", { names });
}

/** The prompt of a match played by turns: its recap, its turns and its end. */
export function TurnPrompt({ session, playback, error, ending, warning, own }: TurnPromptProps): ReactNode {
  const t = useWords();
  const { match, remote } = session;
  const { caption, mode } = playback;
  const mover = playback.scene.turn;
  const isAwaitingReady = match.status === "playing" && remote?.match.players.some(({ isReady }) => !isReady);
  const isAwaitingYou = isAwaitingReady && match.you !== null && !remote?.match.players[match.you]?.isReady;
  const connection = remote?.connection === "live" && playback.isStalled ? "lost" : remote?.connection;
  const notices = remote && connection && (
    <>
      <Trouble matchId={remote.match.id} connection={connection} error={error} />
      {match.status === "playing" && <Vacation match={remote.match} />}
      {isAwaitingReady && <ReadyCheck remote={remote} />}
    </>
  );
  const deadline = remote && turnDeadline(remote.match);
  const isBetweenTurns = match.you !== null && !match.device && (match.turn !== match.you || !canPlay(match));
  const nextMatch = remote && isBetweenTurns && <NextMatch id={remote.match.id} />;

  if (playback.isRecapping) {
    const playsOnce = match.recall === "once" && match.status === "playing";
    const stage = mode === "live" ? "recap" : mode;
    const text =
      mode === "away"
        ? t(playsOnce ? "match:recap.playsOnce" : "match:recap.offer")
        : playback.hurry
          ? t("match:recap.tapToHurry")
          : "";
    return (
      <Prompt
        trouble={notices}
        deadline={deadline}
        caption={caption}
        title={t(`match:recap.title.${stage}`)}
        text={text}
      >
        <RecapControls playback={playback} isLogWhole={session.isLogWhole} />
      </Prompt>
    );
  }
  if (remote && playback.hasPlayedOut) return null;
  if (mover === null) {
    return (
      <Prompt trouble={notices} title={t(whoWon(match))} text={ending ? t(ending) : caption}>
        {nextMatch}
      </Prompt>
    );
  }
  if (remote && !playback.isBehind && mustHandOver(remote.match)) {
    return <HandOver match={remote.match} caption={caption} trouble={notices} />;
  }
  const isBotMoving = match.players[mover]?.isBot || match.players[mover]?.hasLeft;
  const canNudge =
    remote?.match.hasChat && !own?.controls && remote.match.waitingFor.some((seat) => seat !== match.you);
  const whoseTurn = match.players[mover]?.hasLeft ? "match:turn.bot" : "match:turn.person";
  // A tutorial's correction takes the advice's place, since a notice would grow the prompt over a small board.
  const text = !remote && error ? errorMessage(error, t) : (own?.text ?? "");
  const departure = match.you === null ? null : match.players[match.you]?.departure;
  const alert = departure ? message(`match:out.${departure}`) : warning;
  return (
    <Prompt
      trouble={notices}
      deadline={deadline}
      caption={own?.controls ? "" : caption}
      title={own?.title ?? (isAwaitingYou && !own ? t("match:ready.title") : t(whoseTurn, who(match, mover)))}
      text={text}
    >
      {alert && <p className="text-sm font-bold text-warn">{t(alert)}</p>}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {own?.controls && <div className="min-w-0 grow basis-0">{own.controls}</div>}
        {isBotMoving ? <Hurry playback={playback} /> : nextMatch}
        {canNudge && <NudgeButton match={remote.match} game={session.title} />}
        <WatchAgain playback={playback} isCompact={!!(own?.controls || isBotMoving)} />
        {!own && <OfferPush session={session} />}
      </div>
    </Prompt>
  );
}
