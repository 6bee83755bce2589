"use client";

import { RectangleVertical } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { type Event, rememberBoard, type View } from "@/games/platypus/public";
import { MatchExtras } from "../match/match-extras";
import { MatchLog } from "../match/match-log";
import { canPlay } from "../match/names";
import { ScoreStrip } from "../match/score-strip";
import { TableLayout } from "../match/table-layout";
import type { TableProps } from "../match/table-props";
import { tellStep } from "../match/tell-step";
import { TurnPrompt } from "../match/turn-prompt";
import { useFocusRescue } from "../match/use-focus-rescue";
import { usePlayback } from "../match/use-playback";
import { useGridKeys } from "../ui/use-grid-keys";
import { Board } from "./board";
import { Flights } from "./flights";
import { HandAndDecks } from "./hand-and-decks";
import { END_CAUSES, narrator } from "./narrate";
import { Piles } from "./piles";
import { sceneBetween } from "./scene";
import { TurnControls } from "./turn-controls";
import { describeTurn, warnOfEnd } from "./turn-wording";
import { useGuidedFocus } from "./use-guided-focus";
import { useTurn } from "./use-turn";

const FinalCount = dynamic(async () => (await import("./final-count")).FinalCount, { loading: () => null });

const KEYS =
  "Arrow keys move around the board, and Enter or Space presses a tile. Tab goes on to your hand, the decks and the buttons.";

/** A turn's first tile stays up while the second is shown, so the second needs the longer look. */
function dwellMs(past: readonly Event[]): number {
  const [before, last] = [past.at(-2)?.type, past.at(-1)?.type];
  if (last === "revealed" || last === "flipped") return before === "revealed" ? 2200 : 1000;
  return before === "passed" ? 800 : 1800;
}

function HandSize({ count }: { count: number }): ReactNode {
  return (
    <span title="Tiles in hand" className="flex items-center text-xs font-bold text-muted">
      <RectangleVertical aria-hidden className="size-3.5" />
      {count}
      <span className="sr-only"> in hand,</span>
    </span>
  );
}

export function PlatypusTable({ live }: TableProps): ReactNode {
  const { match } = live;
  const view = match.view as View;
  const player = usePlayback<Event & { readonly revision: number }>(live, dwellMs);
  const { past, coming } = player;
  const turn = useTurn(live, coming.length === 0 && canPlay(match), player.hurry);
  const keys = useGridKeys(view.columns, view.cells.length);
  useGuidedFocus(turn, keys);
  useFocusRescue(keys.focus);

  const final = coming.length === 0 ? view.final : null;
  const scene = sceneBetween(view, past, coming, match.you);
  const cells = final?.board.map((stack) => ({ height: stack.length, face: stack.at(-1) ?? null })) ?? scene.cells;
  const mover = coming[0]?.seat ?? match.turn;
  const narrate = narrator(match, view.columns);
  const { announcement, caption } = tellStep(match, player, narrate);

  const board = (
    <>
      <ScoreStrip
        match={match}
        scores={final ? match.scores : scene.scores}
        turn={mover}
        detail={(seat) => <HandSize count={scene.seats[seat]?.handSize ?? 0} />}
      />
      <Board
        columns={view.columns}
        cells={cells}
        remembered={match.recall === "open" && match.you !== null ? rememberBoard(past, cells.length) : []}
        lifting={turn.pending.flatMap((move) => (move.type === "reveal" ? [move.cell] : []))}
        keys={keys}
        targeting={(cell) => turn.targeting("cells", cell)}
      />
      <HandAndDecks scene={scene} targeting={turn.targeting} />
    </>
  );
  return (
    <>
      <TableLayout title={live.title} match={match} announcement={announcement} board={board}>
        <TurnPrompt
          live={live}
          player={player}
          error={turn.error}
          mover={mover}
          caption={caption}
          ending={view.endCause && END_CAUSES[view.endCause]}
          warning={warnOfEnd(view)}
          own={
            turn.choices && {
              ...describeTurn(turn, view),
              controls: turn.choices.pass && <TurnControls match={match} turn={turn} />,
            }
          }
        />
        {final ? <FinalCount match={match} final={final} /> : <Piles match={match} seats={scene.seats} />}
        <MatchLog match={match} events={past} narrate={narrate} />
        <MatchExtras live={live} keys={KEYS} />
      </TableLayout>
      {player.dwelling && <Flights key={player.shown} events={player.step} you={match.you} />}
    </>
  );
}
