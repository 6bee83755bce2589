import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { RunView } from "@/server/api/types";
import { Button, ButtonLink } from "../ui/button";
import { type Editing, isSameRules } from "./editing";

export interface ResultProps {
  readonly run: RunView;
  readonly editing: Editing | undefined;
}

interface AdoptProps extends ResultProps {
  readonly rules: unknown;
  /** All the rules that the run offers. To go from one of them to another loses nobody's work. */
  readonly offered: readonly unknown[];
}

function editorPath({ game, variantId }: RunView, rules: unknown): string {
  const query = `rules=${encodeURIComponent(JSON.stringify(rules))}`;
  return variantId ? `/workshop/${variantId}/edit?${query}` : `/workshop/new?game=${game}&${query}`;
}

/** Puts rules that the lab has found into the editor on this page, or opens one with them. */
export function AdoptButton({ run, editing, rules, offered }: AdoptProps): ReactNode {
  const t = useWords();
  if (!editing?.onUse) {
    return (
      <ButtonLink href={editorPath(run, rules)} prefetch={false}>
        {t("lab-page:adopt.open")}
      </ButtonLink>
    );
  }
  const isInUse = isSameRules(editing.rules, rules);
  const hasOwnEdits = ![run.rules, ...offered].some((known) => isSameRules(editing.rules, known));
  return (
    <Button aria-live="polite" onClick={() => editing.onUse?.(rules)}>
      {isInUse && <Check aria-hidden />}
      {t(isInUse ? "lab-page:adopt.inUse" : hasOwnEdits ? "lab-page:adopt.replace" : "lab-page:adopt.use")}
    </Button>
  );
}
