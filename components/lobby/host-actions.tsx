"use client";

import { Bot, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { BOT_PROFILES, STRENGTHS, type Strength } from "@/games/bots/public";
import { botName } from "@/messages/player-name";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Choice } from "../ui/choice";
import { InviteField } from "./invite-field";

export function HostActions({ match, onChange }: { match: MatchView; onChange(match: MatchView): void }): ReactNode {
  const t = useWords();
  const { id, players } = match;
  const [strength, setStrength] = useState<Strength>("casual");
  const isGuest = useAccount()?.isGuest;
  const hasRoom = match.freeSeats > 0;
  const bots = STRENGTHS.map((value) => ({
    value,
    label: t(botName(BOT_PROFILES[value].name)),
    help: t(`lobby:bot.about.${value}`),
  }));

  async function renewLink(): Promise<string> {
    onChange(await api.match.renewLink.mutate({ id }));
    return t("lobby:link.renewed");
  }

  return (
    <div className="grid gap-2">
      {hasRoom && !isGuest && (
        <AskingButton
          look="primary"
          question={t("lobby:invite.open")}
          submit={t("lobby:invite.submit")}
          body={<InviteField required />}
          action={(field) => api.match.invite.mutate({ id, invite: [field("invite")] }).then(onChange)}
        >
          <UserPlus aria-hidden /> {t("lobby:invite.open")}
        </AskingButton>
      )}
      {hasRoom && (
        <AskingButton
          question={t("lobby:bot.open")}
          submit={t("lobby:bot.submit")}
          body={<Choice legend={t("lobby:bot.legend")} options={bots} value={strength} onChange={setStrength} />}
          action={() => api.match.addBot.mutate({ id, strength }).then(onChange)}
        >
          <Bot aria-hidden /> {t("lobby:bot.open")}
        </AskingButton>
      )}
      {players.length >= 2 && (
        <AskingButton
          question={t("lobby:start.question")}
          submit={t("lobby:start.submit")}
          body={<p>{t("lobby:start.warning")}</p>}
          action={() => api.match.start.mutate({ id }).then(onChange)}
        >
          {t("lobby:start.open", { count: players.length })}
        </AskingButton>
      )}
      {hasRoom && <ActionButton action={renewLink}>{t("lobby:link.renew")}</ActionButton>}
      <AskingButton
        look="danger"
        question={t("lobby:cancel.question")}
        submit={t("lobby:cancel.submit")}
        body={<p>{t("lobby:cancel.warning")}</p>}
        action={() => api.match.cancel.mutate({ id }).then(onChange)}
      >
        {t("lobby:cancel.open")}
      </AskingButton>
    </div>
  );
}
