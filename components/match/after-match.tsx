import { Brain } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { RematchButton } from "../lobby/rematch-button";
import { ButtonLink } from "../ui/button";

export function AfterMatch({ match }: { match: MatchView }): ReactNode {
  const t = useWords();
  return (
    <div className="flex flex-wrap gap-2">
      {match.you !== null && <RematchButton match={match} />}
      <ButtonLink className="grow" prefetch={false} href={`/m/${match.id}/replay`}>
        <Brain aria-hidden /> {t("match:review")}
      </ButtonLink>
    </div>
  );
}
