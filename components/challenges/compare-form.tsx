import { Columns2 } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChallengeView } from "@/server/api/types";
import { Button } from "../ui/button";
import { Select } from "../ui/field";

/** Chooses two attempts to step through. It starts at the viewer's own beside the best. */
export function CompareForm({ challenge: { code, standings } }: { challenge: ChallengeView }): ReactNode {
  const t = useWords();
  const options = standings.flatMap(({ matchId, name, rank }) =>
    matchId ? [[matchId, t("challenges:compare.option", { rank, name })] as const] : [],
  );
  const left = standings.find(({ isYou }) => isYou)?.matchId ?? options[0]?.[0];
  const right = options.find(([matchId]) => matchId !== left)?.[0];
  if (!left || !right) return null;
  return (
    <form action={`/c/${code}/compare`} className="grid grid-cols-2 gap-3 border-t border-line pt-3">
      <Select label={t("challenges:compare.left")} name="left" options={options} defaultValue={left} />
      <Select label={t("challenges:compare.right")} name="right" options={options} defaultValue={right} />
      <Button type="submit" className="col-span-2">
        <Columns2 aria-hidden /> {t("challenges:compare.button")}
      </Button>
    </form>
  );
}
