import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SeasonView } from "@/server/api/types";
import { api } from "../../api/client";
import { ActionButton, AskingButton } from "../../ui/action-button";
import { ButtonLink } from "../../ui/button";
import { goTo } from "../../ui/go-to";
import { LocalTime } from "../../ui/local-time";
import { isYours, nameOf } from "./names";

function BeforeStart({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const { id, entrants, isOrganiser } = season;
  const isOut = season.you === null;
  const canStart = entrants.length >= 2;
  return (
    <>
      <p>{t(`seasons:help.${season.format}`)}</p>
      <p>{t("seasons:open.entrants", { count: entrants.length, names: t.list(entrants.map(({ name }) => name)) })}</p>
      {isOut && <p className="font-bold">{t("seasons:open.youAreOut")}</p>}
      {!isOrganiser && <p className="text-muted">{t("seasons:open.waiting")}</p>}
      {isOrganiser && !canStart && <p className="text-muted">{t("seasons:refusal.tooFew")}</p>}
      <div className="flex flex-wrap gap-2">
        {isOrganiser && canStart && (
          <AskingButton
            look="primary"
            question={t("seasons:open.startQuestion")}
            submit={t("seasons:open.start")}
            body={<p>{t("seasons:open.startEffect", { count: entrants.length })}</p>}
            action={() => api.season.start.mutate({ id })}
          >
            {t("seasons:open.start")}
          </AskingButton>
        )}
        <ActionButton action={() => api.season.setEntered.mutate({ id, isEntered: isOut })}>
          {t(isOut ? "seasons:open.stepIn" : "seasons:open.stepOut")}
        </ActionButton>
        {isOrganiser && (
          <AskingButton
            look="danger"
            question={t("seasons:open.cancelQuestion")}
            submit={t("seasons:open.cancel")}
            body={<p>{t("seasons:open.cancelEffect")}</p>}
            action={() => api.season.cancel.mutate({ id }).then(() => goTo(`/clubs/${season.club.id}`, "replace"))}
          >
            {t("seasons:open.cancel")}
          </AskingButton>
        )}
      </div>
    </>
  );
}

function Winners({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const names = season.entrants.filter(({ isWinner }) => isWinner).map(({ name }) => name);
  return (
    <p className="flex items-center gap-3 rounded-2xl bg-warn-soft p-4 font-display text-xl font-semibold">
      <Trophy aria-hidden className="size-9 shrink-0 text-cue" />
      <span className="min-w-0">{t("seasons:winners", { count: names.length, names: t.list(names) })}</span>
    </p>
  );
}

/** The one thing that the reader can do in the season now, or why there is none. */
export function NextStep({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const { status, you, round } = season;
  if (status === "open") return <BeforeStart season={season} />;
  if (status === "finished") return <Winners season={season} />;
  if (you === null) return <p className="text-muted">{t("seasons:next.notEntered")}</p>;
  if (season.entrants[you]?.hasWithdrawn) return <p className="text-muted">{t("seasons:next.withdrawn")}</p>;
  const deal = season.deals.at(-1);
  if (deal) {
    return (
      <>
        <ButtonLink
          look={season.hasPlayedDeal ? "secondary" : "primary"}
          className="w-full"
          href={`/c/${deal.code}`}
          prefetch={false}
        >
          {t(season.hasPlayedDeal ? "seasons:next.dealPlayed" : "seasons:next.deal", { round })}
        </ButtonLink>
        <p className="text-center text-sm text-muted">
          {t.rich("seasons:next.closes", { time: () => <LocalTime at={deal.closesAt} /> })}
        </p>
      </>
    );
  }
  const latest = season.pairings.filter((pairing) => isYours(season, pairing)).at(-1);
  if (!latest?.matchId || latest.result) {
    const isOut = season.format === "knockout" && latest?.result && latest.survivor !== you;
    return <p className="text-muted">{t(isOut ? "seasons:next.out" : "seasons:next.waiting")}</p>;
  }
  const isYourTurn = latest.waitingFor.includes(you);
  const name = nameOf(season, latest.first === you ? latest.second : latest.first);
  return (
    <ButtonLink
      look={isYourTurn ? "primary" : "secondary"}
      className="w-full"
      href={`/m/${latest.matchId}`}
      prefetch={false}
    >
      {t(isYourTurn ? "seasons:next.yourTurn" : "seasons:next.theirTurn", { name })}
    </ButtonLink>
  );
}
