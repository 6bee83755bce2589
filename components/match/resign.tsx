import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { AskingButton } from "../ui/action-button";
import { who } from "./names";
import type { RemoteMatch } from "./session";

function consequence({ seats, players, you }: MatchView): "solo" | "pair" | "last" | "group" {
  if (seats <= 2) return seats === 1 ? "solo" : "pair";
  return players.some(({ isBot, hasLeft }, seat) => seat !== you && !isBot && !hasLeft) ? "group" : "last";
}

export function Resign({ remote: { match, accept } }: { remote: RemoteMatch }): ReactNode {
  const t = useWords();
  const kind = match.seats === 1 ? "run" : "match";
  return (
    <AskingButton
      look="danger"
      question={match.device ? t("match:resign.named", who(match, match.you ?? 0)) : t(`match:resign.${kind}.question`)}
      submit={t(`match:resign.${kind}.confirm`)}
      body={<p>{t(`match:resign.effect.${consequence(match)}`)}</p>}
      action={() => api.match.resign.mutate({ id: match.id }).then(accept)}
    >
      <Flag aria-hidden /> {t(`match:resign.${kind}.button`)}
    </AskingButton>
  );
}
