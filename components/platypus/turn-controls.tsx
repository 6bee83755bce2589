import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { View } from "@/games/platypus/public";
import { who } from "../match/names";
import type { MatchState } from "../match/session";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import type { Draft } from "./draft";
import { Glyph } from "./tile-art";
import { ACTION_WORDS, askFor, commitLabel, offeredActions } from "./turn-wording";
import type { Turn } from "./use-turn";

interface ControlsProps {
  readonly match: MatchState<View>;
  readonly turn: Turn;
}

/** These buttons appear where others were, so the second half of a double click must not press them. */
const isSinglePress = (clicks: number): boolean => clicks <= 1;

function Commit({ match, turn, draft }: ControlsProps & { draft: Draft }): ReactNode {
  const t = useWords();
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
      {t(move ? commitLabel(move, match) : askFor(draft))}
    </Button>
  );
}

function Opponents({ match, turn, draft }: ControlsProps & { draft: Draft }): ReactNode {
  const t = useWords();
  if (draft.targets.seats.length < 2) return null;
  return (
    <fieldset data-kind="seats" aria-label={t("platypus:opponent")} className="flex w-full flex-wrap gap-2">
      {draft.targets.seats.map((seat) => {
        const { isPicked, onPress } = turn.targeting("seats", seat);
        return (
          <Button
            key={seat}
            aria-pressed={isPicked}
            onClick={onPress}
            className="grow aria-pressed:bg-accent-soft aria-pressed:ring-2 aria-pressed:ring-accent forced-colors:aria-pressed:border-4"
          >
            {who(match, seat).name}
          </Button>
        );
      })}
    </fieldset>
  );
}

function Pass({ turn: { draft, pending, send } }: { turn: Turn }): ReactNode {
  const t = useWords();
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
  const { draft, begin } = turn;
  const isActing = draft !== null && draft.type !== "score";
  return (
    <div className="flex flex-wrap gap-2">
      {draft && <Opponents match={match} turn={turn} draft={draft} />}
      {draft && <Commit match={match} turn={turn} draft={draft} />}
      {isActing ? (
        <Button onClick={() => begin(null)}>{t("platypus:back")}</Button>
      ) : (
        <>
          {offeredActions(turn).map((action) => (
            <Button
              key={action}
              look={draft ? "secondary" : "primary"}
              className="grow px-3!"
              onClick={() => begin(action)}
            >
              <Glyph word={ACTION_WORDS[action]} /> <span translate="no">{ACTION_WORDS[action]}</span>
            </Button>
          ))}
          <Pass turn={turn} />
        </>
      )}
    </div>
  );
}
