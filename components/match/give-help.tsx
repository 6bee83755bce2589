import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { AskingButton } from "../ui/action-button";
import type { RemoteMatch } from "./session";

/** Lets the host of an unrated match give another player open recall after the start. */
export function GiveHelp({ remote: { match, accept }, seat }: { remote: RemoteMatch; seat: number }): ReactNode {
  const t = useWords();
  const player = match.players[seat];
  if (!match.canGiveHelp || !player || seat === match.you) return null;
  const { key, name, isBot, hasLeft, hasOpenRecall } = player;
  if (isBot || hasLeft || hasOpenRecall) return null;
  return (
    <AskingButton
      look="quiet"
      question={t("match:help.question", { name })}
      submit={t("match:help.confirm")}
      body={<p>{t("match:help.effect", { name })}</p>}
      action={() => api.match.setHelp.mutate({ id: match.id, key }).then(accept)}
    >
      <Eye aria-hidden /> {t("match:help.button")}
    </AskingButton>
  );
}
