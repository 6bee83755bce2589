import { type ReactNode, useState } from "react";
import type { MatchView } from "@/server/api/types";
import { subject } from "../match/names";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import type { Draft } from "./draft";
import { Glyph } from "./tile";
import { askFor, commitLabel, offeredActions, wordFor } from "./turn-wording";
import type { Turn } from "./use-turn";

interface ControlsProps {
  readonly match: MatchView;
  readonly turn: Turn;
}

/** These buttons appear where others were, so the second half of a double click must not press them. */
const isSinglePress = (clicks: number): boolean => clicks <= 1;

function Commit({ match, turn, draft }: ControlsProps & { draft: Draft }): ReactNode {
  const { move, pending, send } = turn;
  return (
    <Button
      look="primary"
      data-commit
      className="min-w-0 grow basis-40 leading-tight"
      disabled={!move}
      busy={pending.length > 0}
      onClick={({ detail }) => move && isSinglePress(detail) && send(move)}
    >
      {move ? commitLabel(move, match) : askFor(draft)}
    </Button>
  );
}

function Opponents({ match, turn, draft }: ControlsProps & { draft: Draft }): ReactNode {
  if (draft.targets.seats.length < 2) return null;
  return (
    <fieldset data-kind="seats" aria-label="Opponent" className="flex w-full flex-wrap gap-2">
      {draft.targets.seats.map((seat) => {
        const { isPicked, onPress } = turn.targeting("seats", seat);
        return (
          <Button
            key={seat}
            aria-pressed={isPicked}
            onClick={onPress}
            className="grow aria-pressed:bg-accent-soft aria-pressed:ring-2 aria-pressed:ring-accent"
          >
            {subject(match, seat)}
          </Button>
        );
      })}
    </fieldset>
  );
}

function Pass({ turn: { draft, pending, send } }: { turn: Turn }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  function pass(): void {
    setIsAsking(false);
    send({ type: "pass" });
  }
  return (
    <>
      <Button
        busy={pending[0]?.type === "pass"}
        onClick={({ detail }) => isSinglePress(detail) && (draft ? setIsAsking(true) : pass())}
      >
        Pass
      </Button>
      {isAsking && (
        <Dialog title="Pass without scoring?" onClose={() => setIsAsking(false)}>
          <p>You have a match. If you pass, the tiles turn back and your turn ends.</p>
          <div className="flex flex-wrap gap-2">
            <Button look="primary" onClick={() => setIsAsking(false)}>
              Go back
            </Button>
            <Button look="danger" onClick={pass}>
              Pass anyway
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The buttons for what follows the reveals. */
export function TurnControls({ match, turn }: ControlsProps): ReactNode {
  const { draft, begin } = turn;
  const isActing = draft !== null && draft.type !== "score";
  return (
    <div className="flex flex-wrap gap-2">
      {draft && <Opponents match={match} turn={turn} draft={draft} />}
      {draft && <Commit match={match} turn={turn} draft={draft} />}
      {isActing ? (
        <Button onClick={() => begin(null)}>Back</Button>
      ) : (
        <>
          {offeredActions(turn).map((action) => (
            <Button
              key={action}
              look={draft ? "secondary" : "primary"}
              className="grow px-3!"
              onClick={() => begin(action)}
            >
              <Glyph word={wordFor(action)} /> {wordFor(action)}
            </Button>
          ))}
          <Pass turn={turn} />
        </>
      )}
    </div>
  );
}
