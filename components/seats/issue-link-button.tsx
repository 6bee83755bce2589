import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import type { RemoteMatch } from "../match/session";
import { AskingButton } from "../ui/action-button";

/** Shown to the host, beside each other guest who is still playing. */
export function IssueLinkButton({ remote, seat }: { remote: RemoteMatch; seat: number }): ReactNode {
  const t = useWords();
  const { id, you, players, status } = remote.match;
  const player = players[seat];
  const isHost = you !== null && players[you]?.isHost;
  if (!isHost || status !== "playing" || seat === you || !player?.isGuest || player.hasLeft) return null;
  return (
    <AskingButton
      look="quiet"
      question={t("seats:issue.question", { name: player.name })}
      submit={t("seats:issue.confirm")}
      body={
        <>
          <p>{t("seats:issue.effect")}</p>
          <p>{t("seats:issue.wait")}</p>
        </>
      }
      action={() => api.seat.issueLink.mutate({ id, seat }).then(remote.accept)}
    >
      {t("seats:issue.button")}
    </AskingButton>
  );
}
