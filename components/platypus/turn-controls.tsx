import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { type Move, wordName } from "@/games/platypus/public";
import { seatName } from "../match/names";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { type Draft, draftedMove, pick } from "./draft";
import type { PlatypusSession } from "./session";
import { Glyph } from "./tile-art";
import { ACTION_WORDS, askFor, commitLabel } from "./turn-wording";
import type { Turn } from "./use-turn";

interface ControlsProps {
  readonly match: PlatypusSession["match"];
  readonly turn: Turn;
}

const MOST_LABELS = 2;
const MOVE_BUTTON = "min-w-0 grow gap-1.5! px-2! py-1! leading-tight";

/** These buttons appear where others were, so the second half of a double click must not press them. */
const isSinglePress = (clicks: number): boolean => clicks <= 1;

/** The moves that a draft offers as buttons: none until it is whole, but one for each opponent to steal from. */
function movesOf(draft: Draft, { match, turn }: ControlsProps): Move[] {
  const drafts = turn.chosen === "steal" ? draft.targets.seats.map((seat) => pick(draft, "seats", seat)) : [draft];
  return drafts.flatMap((each) => draftedMove(each, match.view) ?? []);
}

/** Names the move once the draft is whole. Until then, an action's button explains the action. */
function DraftButtons({ draft, ...props }: ControlsProps & { draft: Draft }): ReactNode {
  const t = useWords();
  const { match, turn } = props;
  const { type } = draft;
  const moves = movesOf(draft, props);
  const isAlone = type === "score" || type === turn.chosen;
  const width = isAlone && moves.length <= 1 && turn.drafts.length === 1 ? "basis-40" : "basis-24 text-sm";
  const glyph = !isAlone && <Glyph word={ACTION_WORDS[type]} />;
  if (moves.length > 0) {
    // So many whole labels would take more rows, and the prompt would grow over the hand.
    const isCrowded = moves.length > MOST_LABELS;
    return moves.map((move, index) => (
      <Button
        key={index}
        look="primary"
        data-commit
        aria-label={isCrowded ? t(commitLabel(move, match)) : undefined}
        className={`${MOVE_BUTTON} ${isCrowded ? "basis-0 px-1! text-xs" : width}`}
        busy={turn.pending[0]?.type === type}
        onClick={({ detail }) => isSinglePress(detail) && turn.send(move)}
      >
        {glyph}
        {isCrowded && move.type === "steal" ? (
          <span className="truncate">{t(seatName(match, move.seat))}</span>
        ) : (
          <span>{t(commitLabel(move, match))}</span>
        )}
      </Button>
    ));
  }
  if (isAlone) {
    return (
      <Button look="primary" disabled className={`${MOVE_BUTTON} ${width}`}>
        {t(askFor(draft))}
      </Button>
    );
  }
  return (
    <Button className={`${MOVE_BUTTON} basis-24`} onClick={() => turn.choose(type)}>
      {glyph}
      <span translate="no">{t(wordName(ACTION_WORDS[type]))}</span>
    </Button>
  );
}

function Pass({ turn: { choices, pending, send } }: { turn: Turn }): ReactNode {
  const t = useWords();
  const [isAsking, setIsAsking] = useState(false);
  function pass(): void {
    setIsAsking(false);
    send({ type: "pass" });
  }
  return (
    <>
      <Button
        className="px-3! only:grow"
        busy={pending[0]?.type === "pass"}
        onClick={({ detail }) => isSinglePress(detail) && (choices?.score.length ? setIsAsking(true) : pass())}
      >
        {t("platypus:move.pass")}
      </Button>
      {isAsking && (
        <Dialog title={t("platypus:pass.question")} onClose={() => setIsAsking(false)}>
          <p>{t("platypus:pass.effect")}</p>
          <div className="flex flex-wrap gap-2">
            <Button look="primary" onClick={() => setIsAsking(false)}>
              {t("platypus:pass.cancel")}
            </Button>
            <Button look="danger" onClick={pass}>
              {t("platypus:pass.confirm")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The buttons for what follows the reveals. */
export function TurnControls({ match, turn }: ControlsProps): ReactNode {
  const t = useWords();
  return (
    <div className="flex flex-wrap gap-1.5">
      {turn.drafts.map((draft) => (
        <DraftButtons key={draft.type} match={match} turn={turn} draft={draft} />
      ))}
      {turn.chosen ? <Button onClick={() => turn.choose(null)}>{t("platypus:back")}</Button> : <Pass turn={turn} />}
    </div>
  );
}
