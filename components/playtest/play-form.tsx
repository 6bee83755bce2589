"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { STRENGTHS, type Strength } from "@/games/bots/public";
import type { Company, Entrance, PlaytestOffer } from "@/server/api/types";
import { api } from "../api/client";
import { NamedForm } from "../challenges/named-form";
import { newSalt } from "../lobby/salt";
import { botOptions, seatCounts } from "../new-match/options";
import { ButtonLink } from "../ui/button";
import { Disclosure } from "../ui/disclosure";
import { Select } from "../ui/field";
import { Notice } from "../ui/notice";
import { ReplayTerms } from "./about";

type Way = Company | "challenge";

/** The first is the one that is offered: people who are waiting, or else what can begin at once. */
function listWays({ seats, table }: PlaytestOffer): [Way, ...Way[]] {
  const atOnce: [Way, ...Way[]] = seats.min > 1 ? ["bots"] : seats.max > 1 ? ["solo", "bots"] : ["solo"];
  if (table) return ["others", ...atOnce, "friends", "challenge"];
  return seats.max > 1 ? [...atOnce, "others", "friends", "challenge"] : [...atOnce, "challenge"];
}

function Ways({ entrance, offer }: PlayFormProps): ReactNode {
  const t = useWords();
  const ways = listWays(offer);
  const counts = seatCounts({ min: Math.max(2, offer.seats.min), max: offer.seats.max });
  const [way, setWay] = useState(ways[0]);
  const [seats, setSeats] = useState(counts[0]);
  const [bot, setBot] = useState<Strength>("casual");
  const table = way === "others" ? offer.table : null;
  const choosesSeats = counts.length > 1 && !table && way !== "solo" && way !== "challenge";

  async function play(): Promise<string> {
    if (way === "challenge") return `/c/${(await api.playtest.challenge.mutate(entrance)).code}`;
    const sitting = { company: way, seats, bot, salt: newSalt(), waitsForStart: true };
    return `/m/${(await api.playtest.play.mutate({ ...entrance, ...sitting })).id}`;
  }
  const submit = table ? "joinTable" : way === "challenge" && offer.hasChallenge ? "joinChallenge" : way;
  const options = (choosesSeats || way === "bots") && (
    <Disclosure title={t("playtest-play:options")}>
      {choosesSeats && (
        <Select
          label={t("playtest-play:seats")}
          options={counts.map((count) => [count, t.number(count)])}
          value={seats}
          onChange={({ target }) => setSeats(Number(target.value))}
        />
      )}
      {way === "bots" && (
        <Select
          label={t("playtest-play:bot")}
          options={botOptions(t)}
          value={bot}
          onChange={({ target }) => setBot(STRENGTHS.find((one) => one === target.value) ?? bot)}
        />
      )}
    </Disclosure>
  );
  return (
    <NamedForm
      look={offer.ownMatchId ? "secondary" : "primary"}
      submit={t(`playtest-play:submit.${submit}`)}
      nameHint={t("playtest-play:nameHint")}
      action={play}
      below={options}
    >
      <Select
        label={t("playtest-play:how")}
        hint={table ? t("playtest-play:waiting", table) : t(`playtest-play:help.${way}`)}
        options={ways.map((one) => [one, t(`playtest-play:way.${one}`)])}
        value={way}
        onChange={({ target }) => setWay(ways.find((one) => one === target.value) ?? way)}
      />
      <ReplayTerms />
    </NamedForm>
  );
}

interface PlayFormProps {
  readonly entrance: Entrance;
  readonly offer: PlaytestOffer;
}

export function PlayForm({ entrance, offer }: PlayFormProps): ReactNode {
  const t = useWords();
  const { ownMatchId, obstacle, game } = offer;
  return (
    <div className="space-y-4">
      {ownMatchId && (
        <ButtonLink look="primary" className="w-full" prefetch={false} href={`/m/${ownMatchId}`}>
          {t("playtest-play:resume")}
        </ButtonLink>
      )}
      {obstacle ? (
        <>
          <Notice tone="info">{obstacle}</Notice>
          <ButtonLink className="w-full" href={`/new?game=${game}`}>
            {t("playtest-play:playOther")}
          </ButtonLink>
        </>
      ) : (
        <Ways entrance={entrance} offer={offer} />
      )}
    </div>
  );
}
