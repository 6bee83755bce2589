import type { ReactNode } from "react";
import { AfterMatch } from "./after-match";
import { object, whoseTurn, whoWon } from "./names";
import { NextMatch } from "./next-match";
import { Prompt } from "./prompt";
import { ReadyCheck } from "./ready-check";
import { isRecapping, RecapControls, recapText, recapTitle, WatchAgain } from "./recap-controls";
import { Trouble } from "./trouble";
import type { LiveMatch } from "./use-live-match";
import type { Player } from "./use-playback";

export interface OwnTurn {
  readonly title: string;
  readonly text: string;
  readonly controls: ReactNode;
}

interface TurnPromptProps {
  readonly live: LiveMatch;
  readonly player: Player<unknown>;
  readonly error: unknown;
  /** Whose turn the board shows. */
  readonly mover: number | null;
  /** The latest move, in words. */
  readonly caption: string;
  /** Why the game ended, if it ended by its own rules. */
  readonly ending: string | null;
  readonly warning?: string | null;
  /** Null unless the viewer can move. */
  readonly own: OwnTurn | null;
}

/** The prompt of a match played by turns: its recap, its turns and its end. */
export function TurnPrompt({ live, player, error, mover, caption, ending, warning, own }: TurnPromptProps): ReactNode {
  const { match } = live;
  const trouble = (
    <>
      <Trouble live={live} error={error} />
      {match.status === "playing" && <ReadyCheck live={live} />}
    </>
  );
  const deadline = match.players.every(({ isReady }) => isReady) ? match.deadlineAt : null;
  const isBetweenTurns = match.you !== null && match.turn !== match.you && !live.isPractice;
  if (isRecapping(player)) {
    return (
      <Prompt
        trouble={trouble}
        deadline={deadline}
        caption={caption}
        title={recapTitle(player)}
        text={recapText(player, match)}
      >
        <RecapControls player={player} />
      </Prompt>
    );
  }
  if (mover === null) {
    return (
      <Prompt trouble={trouble} title={whoWon(match, match.outcome?.winners ?? [])} text={ending ?? caption}>
        {!live.isPractice && <AfterMatch match={match} />}
        {isBetweenTurns && <NextMatch id={match.id} />}
      </Prompt>
    );
  }
  return (
    <Prompt
      trouble={trouble}
      deadline={deadline}
      caption={own?.controls ? "" : caption}
      title={
        own?.title ??
        (match.players[mover]?.hasLeft ? `A bot plays for ${object(match, mover)}` : whoseTurn(match, mover))
      }
      text={own?.text ?? ""}
    >
      {warning && <p className="text-sm font-bold text-warn">{warning}</p>}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {own?.controls && <div className="min-w-0 grow basis-0">{own.controls}</div>}
        {isBetweenTurns && <NextMatch id={match.id} />}
        <WatchAgain player={player} isCompact={!!own?.controls} />
      </div>
    </Prompt>
  );
}
