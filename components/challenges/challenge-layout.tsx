import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChallengeView } from "@/server/api/types";
import { PlaytestNotice } from "../playtest/playtest-notice";
import { Notice } from "../ui/notice";
import { Section } from "../ui/section";
import { CompareForm } from "./compare-form";
import { OwnAttempt } from "./own-attempt";
import { Spread } from "./spread";
import { StandingsList } from "./standings-list";
import { Terms } from "./terms";

interface ChallengeLayoutProps {
  readonly challenge: ChallengeView;
  /** The latest try to bring the standings up to date has failed. */
  readonly isStale: boolean;
  /** It stands above the standings. */
  readonly children?: ReactNode;
}

/** What the pages of a challenge and of a daily share. */
export function ChallengeLayout({ challenge, isStale, children }: ChallengeLayoutProps): ReactNode {
  const t = useWords();
  const hasResult = !!challenge.own?.result;
  const playtest = challenge.isPlaytest && <PlaytestNotice rulesetId={challenge.ruleset.id} />;
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
      <div className="card space-y-4">
        {!hasResult && <Terms challenge={challenge} />}
        {!hasResult && playtest}
        <OwnAttempt challenge={challenge} />
        {hasResult && <Terms challenge={challenge} />}
        {hasResult && playtest}
      </div>
      <div className="space-y-4">
        {children}
        <Section title={t(`challenges:standings.heading.${challenge.status}`)}>
          {isStale && <Notice tone="warn">{t("challenges:standings.stale")}</Notice>}
          <StandingsList challenge={challenge} />
          {!hasResult && <Spread challenge={challenge} />}
          <CompareForm challenge={challenge} />
        </Section>
      </div>
    </div>
  );
}
