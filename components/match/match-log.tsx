import type { ReactNode } from "react";
import { useWords } from "#words";
import { isRecalled, type Presenter, stepEndingAt } from "./cues";
import { LazyDisclosure } from "./on-demand";
import type { Logged, MatchState } from "./session";

const MOST_LINES = 200;

interface MatchLogProps<View, Event> {
  readonly match: MatchState<View>;
  readonly log: readonly Logged<Event>[];
  readonly presenter: Presenter<View, Event>;
}

function Lines<View, Event>({ match, log, presenter }: MatchLogProps<View, Event>): ReactNode {
  const t = useWords();
  const lines: { key: string; text: string }[] = [];
  let end = log.length;
  while (end > 0 && lines.length < MOST_LINES) {
    const withFaces = isRecalled(match, log[end - 1]?.revision ?? 0);
    const { start, cues } = stepEndingAt(presenter, { match, log }, end, withFaces);
    for (const [index, { narration }] of cues.toReversed().entries()) {
      if (narration) lines.push({ key: `${start} ${index}`, text: t(narration) });
    }
    end = start;
  }
  if (lines.length === 0) return <p className="text-muted">{t("match:log.empty")}</p>;
  return (
    <>
      <ol
        reversed
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        aria-label={t("match:log.label")}
        className="max-h-64 space-y-1 overflow-y-auto text-sm"
      >
        {lines.map(({ key, text }) => (
          <li key={key}>{text}</li>
        ))}
      </ol>
      {end > 0 && <p className="text-sm text-muted">{t("match:log.cut")}</p>}
    </>
  );
}

export function MatchLog<View, Event>(props: MatchLogProps<View, Event>): ReactNode {
  const t = useWords();
  return (
    <LazyDisclosure title={t("match:log.title")}>
      <Lines {...props} />
    </LazyDisclosure>
  );
}
