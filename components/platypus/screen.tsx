"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { rememberBoard } from "@/games/platypus/public";
import { message } from "@/messages/message";
import { LazyAttemptStatus } from "../challenges/lazy-attempt-status";
import { MatchExtras } from "../match/match-extras";
import { MatchLog } from "../match/match-log";
import { canPlay } from "../match/names";
import { notLoaded } from "../match/on-demand";
import { ScoreStrip } from "../match/score-strip";
import { TableLayout } from "../match/table-layout";
import { TurnPrompt } from "../match/turn-prompt";
import { useFocusRescue } from "../match/use-focus-rescue";
import { usePlayback } from "../match/use-playback";
import { useGridKeys } from "../ui/use-grid-keys";
import { Board } from "./board";
import { HandAndDecks } from "./hand-and-decks";
import { Piles } from "./piles";
import { peekIn, presenter } from "./presenter";
import { HandSize, SeatProgress } from "./seat-progress";
import type { PlatypusSession } from "./session";
import { TurnControls } from "./turn-controls";
import { describeTurn, warnOfEnd } from "./turn-wording";
import { useGuidedFocus } from "./use-guided-focus";
import { useTurn } from "./use-turn";

const Result = dynamic(() => import("./result").then((part) => part.PlatypusResult, notLoaded), {
  loading: () => null,
});
// Flights only repeat what the caption says, so the table does without them if their script does not arrive.
const Flights = dynamic(
  () =>
    import("./flights").then(
      (part) => part.Flights,
      () => () => null,
    ),
  { ssr: false },
);
const FinalCount = dynamic(() => import("./final-count").then((part) => part.FinalCount, notLoaded), {
  loading: () => null,
});

export function PlatypusScreen({ session }: { session: PlatypusSession }): ReactNode {
  const t = useWords();
  const { match, hint } = session;
  const playback = usePlayback(session, presenter);
  const { scene, past, isBehind } = playback;
  const { view } = scene;
  const turn = useTurn(session, !isBehind && match.turn !== null && canPlay(match), playback.jumpToPresent);
  const keys = useGridKeys(view.columns, view.cells.length);
  useGuidedFocus(turn, keys);
  useFocusRescue(keys.focus);

  const { final } = view;
  const cells = final?.board.map((stack) => ({ height: stack.length, face: stack.at(-1) ?? null })) ?? view.cells;
  const peek = final ? undefined : peekIn(playback.cues);
  const revealing = turn.pending.flatMap((move) => (move.type === "reveal" ? [move.cell] : []));
  const hasOpenRecall = match.recall === "open" && match.you !== null;
  const moves = hasOpenRecall ? past.filter((event) => event.type !== "left") : [];
  const attempt = final ? undefined : session.remote?.match;
  const status = (
    <>
      {attempt?.closesAt && <LazyAttemptStatus match={attempt} closesAt={attempt.closesAt} catchUp={session.catchUp} />}
      <ScoreStrip
        match={match}
        scores={scene.scores}
        turn={scene.turn}
        cues={playback.cues}
        badge={(seat) => <HandSize count={view.seats[seat]?.handSize ?? 0} />}
        progress={(seat) => <SeatProgress pile={view.seats[seat]?.pile ?? []} rules={match.rules} />}
      />
    </>
  );
  const board = (
    <Board
      columns={view.columns}
      cells={cells.map((content, cell) =>
        cell === peek?.peekAt && peek.face ? { ...content, face: peek.face } : content,
      )}
      remembered={rememberBoard(moves, cells.length)}
      lifting={peek?.peekAt === undefined || peek.face ? revealing : [...revealing, peek.peekAt]}
      wanted={!isBehind && hint?.type === "reveal" ? hint.cell : undefined}
      keys={keys}
      targeting={(cell) => turn.targeting("cells", cell)}
    />
  );
  const tray = <HandAndDecks view={view} targeting={turn.targeting} />;
  const own = turn.choices && {
    ...describeTurn(turn, view, t),
    controls: turn.choices.pass && <TurnControls match={match} turn={turn} />,
  };
  return (
    <>
      <TableLayout
        title={session.title}
        match={match}
        announcement={playback.announcement}
        status={status}
        board={board}
        tray={tray}
        result={session.remote && playback.hasPlayedOut && <Result match={session.remote.match} view={view} />}
      >
        <TurnPrompt
          session={session}
          playback={playback}
          error={turn.error}
          ending={view.endCause && message(`platypus:end.${view.endCause}`)}
          warning={warnOfEnd(view)}
          own={own}
        />
        {final ? <FinalCount session={session} final={final} /> : <Piles match={match} seats={view.seats} />}
        <MatchLog match={match} log={past} presenter={presenter} />
        <MatchExtras session={session} keys={message("platypus:keys")} />
      </TableLayout>
      <Flights key={playback.shown} cues={playback.cues} />
    </>
  );
}
