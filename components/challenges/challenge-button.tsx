import { ListOrdered, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { ButtonLink } from "../ui/button";

/** For a result screen: a new challenge under the same rules. An attempt that has opened also leads to its standings. */
export function ChallengeButton({ match, className }: { match: MatchView; className?: string }): ReactNode {
  const t = useWords();
  const { id, game, you, opensAt, view } = match;
  const query = new URLSearchParams({ game, ...(you !== null && { match: id }) });
  return (
    <>
      {you !== null && opensAt !== null && view !== null && (
        <ButtonLink className={className} prefetch={false} href={`/m/${id}/challenge`}>
          <ListOrdered aria-hidden /> {t("challenges:standings.title")}
        </ButtonLink>
      )}
      <ButtonLink className={className} prefetch={false} href={`/c/new?${query}`}>
        <Swords aria-hidden /> {t("challenges:new.button")}
      </ButtonLink>
    </>
  );
}
