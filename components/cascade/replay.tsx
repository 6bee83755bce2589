"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { stepEndingAt } from "../match/cues";
import { ReplayCaption } from "../match/replay-caption";
import type { ReplayOptions } from "../match/replay-props";
import { useGridKeys } from "../ui/use-grid-keys";
import { effectsOf } from "./effects";
import { Grid } from "./grid";
import { chainOf, presenter } from "./presenter";
import type { CascadeSession } from "./session";
import { Well } from "./well";

export function CascadeReplay({ session, flagged }: { session: CascadeSession } & ReplayOptions): ReactNode {
  const t = useWords();
  const { match, log } = session;
  const { rules } = match;
  const { columns, picks } = match.status === "finished" ? match.view : presenter.withFacesOf(match.view, log);
  const { cues } = stepEndingAt(presenter, session, log.length, true);
  const keys = useGridKeys(rules.columns, rules.columns * rules.height);
  return (
    <>
      <Well rules={rules}>
        {columns ? (
          <Grid
            columns={columns}
            height={rules.height}
            step={match.revision}
            effects={effectsOf(cues)}
            marked={[...chainOf(log), ...picks]}
            flagged={flagged}
            pressed={[]}
            offered={[]}
            keys={keys}
            onPress={() => {}}
          />
        ) : (
          <p className="grid size-full place-items-center text-muted">{t("cascade:putAway")}</p>
        )}
      </Well>
      <ReplayCaption cues={cues} />
    </>
  );
}
