"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { stepEndingAt } from "../match/cues";
import { who } from "../match/names";
import { ReplayCaption } from "../match/replay-caption";
import type { ReplayOptions } from "../match/replay-props";
import { useGridKeys } from "../ui/use-grid-keys";
import { Board } from "./board";
import { presenter } from "./presenter";
import type { PlatypusSession } from "./session";
import { Tiles } from "./tile";

export function PlatypusReplay({ session, eyes, flagged }: { session: PlatypusSession } & ReplayOptions): ReactNode {
  const t = useWords();
  const { match, log } = session;
  const { columns, final, hand, seats } = match.view;
  const { cells } = presenter.withFacesOf(match.view, log);
  const keys = useGridKeys(columns, cells.length);
  const holder = match.status === "finished" ? eyes : match.you;
  const hands = final?.hands ?? seats.map((_, seat) => (seat === holder ? hand : null));
  return (
    <>
      <Board
        columns={columns}
        cells={cells}
        // With all faces up, those that lay face down are drawn faintly.
        remembered={final?.board.map((stack) => stack.at(-1) ?? null) ?? []}
        lifting={[]}
        flagged={flagged}
        keys={keys}
        targeting={() => ({ isTarget: false })}
      />
      <ReplayCaption cues={stepEndingAt(presenter, session, log.length, true).cues} />
      <div className="flex min-h-15 flex-wrap justify-between gap-x-4 gap-y-1">
        {hands.map(
          (tiles, seat) =>
            tiles && (
              <div key={seat}>
                <p className="text-xs font-bold text-muted">{t("platypus:handOf", who(match, seat))}</p>
                <Tiles faces={tiles} />
              </div>
            ),
        )}
      </div>
    </>
  );
}
