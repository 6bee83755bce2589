import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { ButtonLink } from "../ui/button";
import { CopyField } from "../ui/copy-field";
import { Panel } from "../ui/panel";
import { counted } from "../ui/words";

/** The grid that had the focus has just gone. */
const focusOnce = (element: HTMLElement | null): void => element?.focus();

/** A finished daily run, while its cards are still closed. */
export function DailyResult({ title, match: { dailyOn, scores } }: { title: string; match: MatchView }): ReactNode {
  const points = counted(scores[0] ?? 0, "point");
  return (
    <Panel title="Today's challenge">
      <p ref={focusOnce} tabIndex={-1} className="outline-none">
        You scored <strong>{points}</strong>. Others are still playing this deal, so its cards, replay and review open
        at midnight UTC.
      </p>
      <CopyField
        label="Your result"
        text={`${title} daily, ${dailyOn}: ${points}. {site}`}
        hint="It gives nothing away."
      />
      <ButtonLink look="primary" href="/leaderboards">
        See today's leaderboard
      </ButtonLink>
    </Panel>
  );
}
