"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { Strength } from "@/games/bots/public";
import { rulesetName } from "@/messages/ruleset-name";
import type { RulesetSummary } from "@/server/api/types";
import { api } from "../api/client";
import { gameUis } from "../games";
import { botOptions } from "../new-match/options";
import { RulesetChoice } from "../new-match/ruleset-choice";
import { Choice } from "../ui/choice";
import { Disclosure } from "../ui/disclosure";
import { Select } from "../ui/field";
import { NamedForm } from "./named-form";

const HOURS = [1, 24, 72, 168, 336];
const AUDIENCES = ["anybody", "confirmed"] as const;

interface NewChallengeProps {
  /** Those to choose from, in every game. */
  readonly rulesets: readonly RulesetSummary[];
  readonly initial: RulesetSummary;
  /** A match of the visitor's under `initial`, which lets them use rules that are not on offer. */
  readonly matchId?: string;
  readonly clubs: readonly { readonly id: string; readonly name: string }[];
  readonly clubId?: string;
}

export function NewChallengeForm({ rulesets, initial, matchId, clubs, clubId }: NewChallengeProps): ReactNode {
  const t = useWords();
  const [rulesetId, setRulesetId] = useState(initial.id);
  const [bot, setBot] = useState<Strength>("sharp");
  const [hours, setHours] = useState(72);
  const [audience, setAudience] = useState(clubId ?? "anybody");
  const ruleset = rulesets.find(({ id }) => id === rulesetId) ?? initial;
  const admits = AUDIENCES.find((known) => known === audience);

  async function create(): Promise<string> {
    const rules = matchId && ruleset.id === initial.id ? { matchId } : { rulesetId: ruleset.id };
    const who = admits ? { admits } : { clubId: audience };
    const settings = { game: ruleset.game, bot, closesInSeconds: hours * 3600 };
    return `/c/${(await api.challenge.create.mutate({ ...settings, ...rules, ...who })).code}`;
  }

  return (
    <NamedForm submit={t("challenges:new.submit")} action={create}>
      <Choice
        legend={t("challenges:new.game")}
        options={gameUis.map(({ id, title }) => ({ value: id, label: title }))}
        value={ruleset.game}
        onChange={(game) => setRulesetId(rulesets.find((offered) => offered.game === game)?.id ?? rulesetId)}
      />
      {ruleset.seats.min > 1 && (
        <Select
          label={t("challenges:new.bot")}
          options={botOptions(t)}
          value={bot}
          onChange={({ target }) => setBot(target.value as Strength)}
        />
      )}
      <Select
        label={t("challenges:new.length")}
        options={HOURS.map((count) => [count, t("challenges:new.hours", { hours: count, days: count / 24 })])}
        value={hours}
        onChange={({ target }) => setHours(Number(target.value))}
      />
      <Select
        label={t("challenges:new.audience")}
        hint={audience === "confirmed" ? undefined : t("challenges:new.guestWarning")}
        options={[
          ...AUDIENCES.map((known) => [known, t(`challenges:new.admits.${known}`)] as const),
          ...clubs.map(({ id, name }) => [id, t("challenges:new.admits.club", { name })] as const),
        ]}
        value={audience}
        onChange={({ target }) => setAudience(target.value)}
      />
      <Disclosure title={t("challenges:new.rules", { name: rulesetName(ruleset.name) })}>
        <RulesetChoice
          rulesets={rulesets.filter(({ game }) => game === ruleset.game)}
          ruleset={ruleset}
          onChange={setRulesetId}
        />
      </Disclosure>
    </NamedForm>
  );
}
