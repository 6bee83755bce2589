import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { Miss } from "@/games/review/public";
import { Button } from "../ui/button";

const AT_A_TIME = 100;

export interface MissLinks {
  linkTo(miss: Miss): string;
  onOpen(miss: Miss): void;
}

/** Leads to a moment of the replay. */
export function MomentLink({ moment, linkTo, onOpen }: MissLinks & { moment: Miss }): ReactNode {
  const t = useWords();
  return (
    <a
      href={linkTo(moment)}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        onOpen(moment);
      }}
      className="block rounded-xl border border-edge px-3 py-1 leading-tight hover:bg-sunken"
    >
      <span className="block font-bold">{t("history:review.missTurn", { turn: moment.turn })}</span>
      <span className="text-sm text-muted">{t("history:review.missAge", { count: moment.age })}</span>
    </a>
  );
}

export function MissedMatches({ misses, linkTo, onOpen }: MissLinks & { misses: readonly Miss[] }): ReactNode {
  const t = useWords();
  const [shown, setShown] = useState(AT_A_TIME);
  if (misses.length === 0) return <p className="text-muted">{t("history:review.noMisses")}</p>;
  return (
    <ul aria-label={t("history:review.missList")} className="flex max-h-56 flex-wrap gap-2 overflow-y-auto p-1">
      {misses.slice(0, shown).map((miss) => (
        <li key={miss.step}>
          <MomentLink moment={miss} linkTo={linkTo} onOpen={onOpen} />
        </li>
      ))}
      {misses.length > shown && (
        <li>
          <Button onClick={() => setShown(shown + AT_A_TIME)}>{t("history:review.moreMisses")}</Button>
        </li>
      )}
    </ul>
  );
}
