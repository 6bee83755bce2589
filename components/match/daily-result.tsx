import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { ButtonLink } from "../ui/button";
import { CopyField } from "../ui/copy-field";
import { Panel } from "../ui/panel";

/** The grid that had the focus has just gone. */
const focusOnce = (element: HTMLElement | null): void => element?.focus();

/** A finished daily run, while its cards are still closed. */
export function DailyResult({ title, match: { dailyOn, scores } }: { title: string; match: MatchView }): ReactNode {
  const t = useWords();
  const points = scores[0] ?? 0;
  return (
    <Panel title={t("match:daily.title")}>
      <p ref={focusOnce} tabIndex={-1} className="outline-none">
        {t.rich("match:daily.scored", { points, strong: (text) => <strong>{text}</strong> })}
      </p>
      <CopyField
        label={t("match:daily.result")}
        text={t("match:daily.share", { title, day: dailyOn ?? "", points, site: "{site}" })}
        hint={t("match:daily.shareHint")}
      />
      <ButtonLink look="primary" href="/leaderboards">
        {t("match:daily.leaderboard")}
      </ButtonLink>
    </Panel>
  );
}
