"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { rulesetName } from "@/messages/ruleset-name";
import { translateText } from "@/messages/translator";
import type { RulesetSummary, SeasonView } from "@/server/api/types";
import { api } from "../../api/client";
import { gameUi } from "../../games";
import { PACES, paceName, USUAL_PACE } from "../../match/paces";
import { Choice } from "../../ui/choice";
import { Field, Select } from "../../ui/field";
import { type Fields, Form } from "../../ui/form";
import { goTo } from "../../ui/go-to";
import { roundLength } from "./round-length";

const FORMATS = ["league", "knockout", "sameDeal"] as const;
const WEEK = 7 * 86400;
const ROUND_LENGTHS = [600, 3600, 86400, 3 * 86400, WEEK, 2 * WEEK];

export interface GameOffer {
  readonly game: string;
  readonly rulesets: readonly Pick<RulesetSummary, "id" | "name" | "description">[];
  readonly defaultId: string | null;
}

export function NewSeason({ clubId, offers }: { clubId: string; offers: readonly GameOffer[] }): ReactNode {
  const t = useWords();
  const [format, setFormat] = useState<SeasonView["format"]>("league");
  const [game, setGame] = useState(offers[0]?.game ?? "");
  const [chosenId, setChosenId] = useState<string>();
  const offer = offers.find((one) => one.game === game);
  const ruleset = [chosenId, offer?.defaultId].map((id) => offer?.rulesets.find((one) => one.id === id)).find(Boolean);

  async function create(field: Fields): Promise<never> {
    const number = (name: string): number | undefined => (field(name) === "" ? undefined : Number(field(name)));
    const times = {
      turnSeconds: number("turnSeconds"),
      roundSeconds: number("roundSeconds"),
      rounds: number("rounds"),
    };
    await api.season.create.mutate({ clubId, game, format, rulesetId: ruleset?.id, ...times });
    return goTo(`/clubs/${clubId}`, "replace");
  }
  return (
    <Form submit={t("seasons:new.submit")} action={create}>
      <Choice
        legend={t("seasons:new.format")}
        options={FORMATS.map((value) => ({
          value,
          label: t(`seasons:format.${value}`),
          help: t(`seasons:help.${value}`),
        }))}
        value={format}
        onChange={setFormat}
      />
      <Choice
        legend={t("seasons:new.game")}
        options={offers.map((one) => ({ value: one.game, label: gameUi(one.game).title }))}
        value={game}
        onChange={setGame}
      />
      <Select
        label={t("seasons:new.ruleset")}
        hint={ruleset?.description}
        options={offer?.rulesets.map(({ id, name }) => [id, translateText(t, rulesetName(name))]) ?? []}
        value={ruleset?.id}
        onChange={({ target }) => setChosenId(target.value)}
      />
      {format === "sameDeal" && (
        <>
          <Select
            label={t("seasons:new.roundLength")}
            name="roundSeconds"
            defaultValue={WEEK}
            options={ROUND_LENGTHS.map((seconds) => [seconds, t(roundLength(seconds))])}
          />
          <Field label={t("seasons:new.rounds")} name="rounds" type="number" min={1} max={52} defaultValue={4} />
        </>
      )}
      {format !== "sameDeal" && (
        <Select
          label={t("seasons:new.pace")}
          hint={t("seasons:new.paceHint")}
          name="turnSeconds"
          defaultValue={USUAL_PACE}
          options={PACES.map((seconds) => [seconds, t(paceName(seconds))])}
        />
      )}
      {format === "league" && (
        <Field
          label={t("seasons:new.rounds")}
          hint={t("seasons:new.leagueHint")}
          name="rounds"
          type="number"
          min={1}
          max={199}
          required={false}
        />
      )}
      <p className="text-sm text-muted">{t("seasons:new.next")}</p>
    </Form>
  );
}
