import { useMutation } from "@tanstack/react-query";
import { BellRing } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { notLoaded } from "../match/on-demand";
import { Button } from "../ui/button";

const NudgeDialog = dynamic(() => import("./nudge-dialog").then((part) => part.NudgeDialog, notLoaded), {
  loading: () => null,
});

/** One tap sends the reminder. What came of it is then shown, with a message to send by hand. */
export function NudgeButton({ match, game }: { match: MatchView; game: string }): ReactNode {
  const t = useWords();
  const { id, you, players, waitingFor } = match;
  const { mutate, reset, isPending, data, error } = useMutation(useTRPC().seat.nudge.mutationOptions());
  const awaited = players[waitingFor.find((seat) => seat !== you) ?? -1];
  if (you === null || players[you]?.hasLeft || !awaited?.userId || awaited.vacationUntil) return null;
  return (
    <>
      <Button busy={isPending} onClick={() => mutate({ id })}>
        <BellRing aria-hidden /> {t("nudge:button")}
      </Button>
      {(data || error) && (
        <NudgeDialog matchId={id} game={game} name={awaited.name} result={data} error={error} onClose={reset} />
      )}
    </>
  );
}
