import { useQuery } from "@tanstack/react-query";
import { RotateCcw } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { goTo } from "../ui/go-to";
import { newSalt } from "./salt";

const REFRESH_MS = 15_000;

/** The rematch can be cancelled or fill up without any change to the finished match, so the server is asked. */
function OfferLabel({ id }: { id: string }): ReactNode {
  const t = useWords();
  const query = useTRPC().match.rematchOffer.queryOptions({ id }, { refetchInterval: REFRESH_MS });
  return <span>{t(`rematch:offer.${useQuery(query).data ?? "create"}`)}</span>;
}

type RematchButtonProps = { match: MatchView } & Pick<ComponentProps<typeof ActionButton>, "look">;

/** For a player of a finished match. */
export function RematchButton({ match: { id, seats, rematchId }, look = "primary" }: RematchButtonProps): ReactNode {
  const t = useWords();
  const rematch = async (): Promise<never> =>
    goTo(`/m/${(await api.match.rematch.mutate({ id, salt: newSalt(), waitsForStart: true })).id}`);
  return (
    <ActionButton look={look} className="grow" action={rematch}>
      <RotateCcw aria-hidden />
      {seats > 1 && rematchId ? (
        <OfferLabel key={rematchId} id={id} />
      ) : (
        <span>{t(seats === 1 ? "rematch:playAgain" : "rematch:offer.create")}</span>
      )}
    </ActionButton>
  );
}
