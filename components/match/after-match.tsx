import { Brain, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { newSalt } from "../lobby/salt";
import { ActionButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { goTo } from "../ui/go-to";

export function AfterMatch({ match: { id, you, seats, rematchId } }: { match: MatchView }): ReactNode {
  const t = useWords();
  const rematch = async (): Promise<never> =>
    goTo(`/m/${(await api.match.rematch.mutate({ id, salt: newSalt() })).id}`);
  return (
    <div className="flex flex-wrap gap-2">
      {you !== null && (
        <ActionButton look="primary" className="grow" action={rematch}>
          <RotateCcw aria-hidden />{" "}
          {t(seats === 1 ? "match:playAgain" : rematchId ? "match:joinRematch" : "match:rematch")}
        </ActionButton>
      )}
      <ButtonLink className="grow" prefetch={false} href={`/m/${id}/replay`}>
        <Brain aria-hidden /> {t("match:review")}
      </ButtonLink>
    </div>
  );
}
