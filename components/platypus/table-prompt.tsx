import type { ReactNode } from "react";
import type { View } from "@/games/platypus/public";
import { AfterMatch } from "../match/after-match";
import { whoseTurn, whoWon } from "../match/names";
import { Prompt } from "../match/prompt";
import { isRecapping, RecapControls, recapText, recapTitle, WatchAgain } from "../match/recap-controls";
import { Trouble } from "../match/trouble";
import type { LiveMatch } from "../match/use-live-match";
import type { Player } from "../match/use-playback";
import { counted } from "../ui/words";
import { END_CAUSES } from "./narrate";
import { TurnControls } from "./turn-controls";
import { describeTurn } from "./turn-wording";
import type { Turn } from "./use-turn";

interface TablePromptProps {
  readonly live: LiveMatch;
  readonly player: Player<unknown>;
  readonly turn: Turn;
  /** Whose turn the board shows. */
  readonly mover: number | null;
  /** The latest move, in words. */
  readonly caption: string;
}

function warning(view: View): string | null {
  if (view.endCause) return "This is the last round.";
  const isNear = view.turnsToStalemate <= view.seats.length * 2;
  return isNear
    ? `The match ends in ${counted(view.turnsToStalemate, "turn")} unless the board or a deck changes.`
    : null;
}

export function TablePrompt({ live, player, turn, mover, caption }: TablePromptProps): ReactNode {
  const { match } = live;
  const view = match.view as View;
  const shared = { trouble: <Trouble live={live} error={turn.error} />, caption };
  if (isRecapping(player)) {
    return (
      <Prompt {...shared} title={recapTitle(player)} text={recapText(player, match)}>
        <RecapControls player={player} />
      </Prompt>
    );
  }
  if (mover === null) {
    const title = whoWon(match, match.outcome?.winners ?? []);
    return (
      <Prompt {...shared} caption="" title={title} text={view.endCause ? END_CAUSES[view.endCause] : ""}>
        <AfterMatch match={match} />
      </Prompt>
    );
  }
  const [title, text] = turn.choices ? describeTurn(turn, view) : [whoseTurn(match, mover), ""];
  const isDeciding = turn.choices?.pass;
  return (
    <Prompt {...shared} caption={isDeciding ? "" : caption} title={title} text={text}>
      {warning(view) && <p className="text-sm font-bold text-warn">{warning(view)}</p>}
      {isDeciding ? <TurnControls match={match} turn={turn} /> : <WatchAgain player={player} />}
    </Prompt>
  );
}
