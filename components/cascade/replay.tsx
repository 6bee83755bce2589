"use client";

import type { ReactNode } from "react";
import type { Event, Rules, View } from "@/games/cascade/public";
import { ReplayCaption } from "../match/replay-caption";
import { eventsIn, type ReplayProps } from "../match/replay-props";
import { useGridKeys } from "../ui/use-grid-keys";
import { Grid } from "./grid";
import { narrator } from "./narrate";
import { effectsOf, sceneAfter } from "./scene";
import { Well } from "./well";

export function CascadeReplay({ match, frames, step, flagged }: ReplayProps): ReactNode {
  const rules = match.rules as Rules;
  const past = eventsIn<Event>(frames.slice(0, step + 1));
  const latest = eventsIn<Event>(frames.slice(step, step + 1));
  const view = frames[step]?.view as View | null;
  const columns = view ? view.columns : sceneAfter(rules, match.seats, past).columns;
  const keys = useGridKeys(rules.columns, rules.columns * rules.height);
  const chain = past
    .slice(past.findLastIndex(({ type }) => type === "chainEnded") + 1)
    .filter((event) => event.type === "flipped");
  return (
    <>
      <Well rules={rules}>
        {columns ? (
          <Grid
            columns={columns}
            height={rules.height}
            step={step}
            effects={effectsOf(latest)}
            marked={[...chain, ...(view?.picks ?? [])]}
            flagged={flagged}
            pressed={[]}
            offered={[]}
            keys={keys}
            onPress={() => {}}
          />
        ) : (
          <p className="grid size-full place-items-center text-muted">The cards were put away.</p>
        )}
      </Well>
      <ReplayCaption events={latest} narrate={narrator(match)} />
    </>
  );
}
