import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "../ui/button";

export function PrintLink({ game, rulesetId }: { game: string; rulesetId: string }): ReactNode {
  const t = useWords();
  return (
    <ButtonLink href={`/rules/${game}/print?ruleset=${encodeURIComponent(rulesetId)}`} prefetch={false}>
      <Printer aria-hidden />
      {t("paper:link")}
    </ButtonLink>
  );
}
