"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { STRENGTHS } from "@/games/bots/public";
import type { MatchView, RulesetSummary } from "@/server/api/types";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { gameUis } from "../games";
import { InviteField } from "../lobby/invite-field";
import { newSalt } from "../lobby/salt";
import { PACES, paceName, USUAL_PACE } from "../match/paces";
import { RECALL_MODES } from "../match/recall-modes";
import { Differences } from "../rules/differences";
import { Choice } from "../ui/choice";
import { Checkbox, Select } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { BOT_OPTIONS, nearestSeatCount, seatCounts } from "./options";

type Recall = MatchView["recall"];

const RECALL_OPTIONS = Object.entries(RECALL_MODES).map(([value, wording]) => ({ value: value as Recall, ...wording }));
const HOLDERS = [["", "A person"], ...BOT_OPTIONS] as const;

interface NewMatchFormProps {
  /** Those on offer for every game, each game's default first. */
  readonly rulesets: readonly RulesetSummary[];
  readonly initial: RulesetSummary;
  readonly invited: string;
}

export function NewMatchForm({ rulesets, initial, invited }: NewMatchFormProps): ReactNode {
  const t = useWords();
  const [ruleset, setRuleset] = useState(initial);
  const [wantedSeats, setSeats] = useState(2);
  const [recall, setRecall] = useState<Recall>("once");
  const isGuest = useAccount()?.isGuest;
  const { game, id: rulesetId } = ruleset;
  const seats = nearestSeatCount(wantedSeats, ruleset.seats);
  const others = Array.from({ length: seats - 1 }, (_, index) => index + 2);
  const choose = (fits: (ruleset: RulesetSummary) => boolean): void => setRuleset(rulesets.find(fits) ?? ruleset);

  async function create(field: Fields): Promise<never> {
    const match = await api.match.create.mutate({
      game,
      rulesetId,
      seats,
      recall,
      invite: seats > 1 ? [field("invite")] : [],
      bots: others.flatMap((seat) => STRENGTHS.filter((strength) => strength === field(`holder ${seat}`))),
      turnSeconds: Number(field("pace")) || undefined,
      isPublic: field("public") !== "",
      relaxed: field("relaxed") !== "",
      salt: newSalt(),
    });
    return goTo(`/m/${match.id}`);
  }

  return (
    <Form submit="Create the match" action={create}>
      <Choice
        legend="Game"
        options={gameUis.map(({ id, title, tagline }) => ({ value: id, label: title, help: t(tagline) }))}
        value={game}
        onChange={(id) => choose((offered) => offered.game === id)}
      />
      <Choice
        legend="Players"
        options={seatCounts(ruleset.seats).map((value) => ({ value, label: String(value) }))}
        value={seats}
        onChange={setSeats}
      />
      <div className="grid gap-2 empty:hidden sm:grid-cols-2">
        {others.map((seat) => (
          <Select key={seat} label={`Player ${seat}`} name={`holder ${seat}`} options={HOLDERS} />
        ))}
      </div>
      {!isGuest && (
        <div hidden={seats === 1} className="space-y-4">
          <InviteField initial={invited} />
        </div>
      )}
      <Choice
        legend="Ruleset"
        options={rulesets
          .filter((offered) => offered.game === game)
          .map(({ id, name, version, description }) => ({
            value: id,
            label: name,
            help: description || `Version ${version}`,
          }))}
        value={rulesetId}
        onChange={(id) => choose((offered) => offered.id === id)}
      />
      {ruleset.differences.length > 0 && (
        <Differences
          caption={`How ${ruleset.name} differs from Classic`}
          from="Classic"
          to={ruleset.name}
          differences={ruleset.differences}
        />
      )}
      {seats === 1 ? (
        <Checkbox
          label="Relaxed pace"
          name="relaxed"
          hint="Ten times as long for rows and reveals. It is not ranked."
        />
      ) : (
        <>
          <Choice
            legend="Recall"
            options={RECALL_OPTIONS.map(({ value, label, help }) => ({ value, label: t(label), help: t(help) }))}
            value={recall}
            onChange={setRecall}
          />
          <Select
            label="Pace"
            name="pace"
            defaultValue={USUAL_PACE}
            options={PACES.map((pace) => [pace, t(paceName(pace))])}
            hint="Whoever runs out of time leaves the match. Under an hour, the clock waits until everybody is ready."
          />
          {!isGuest && <Checkbox label="Public" name="public" hint="Anybody here can take a free seat, or watch." />}
        </>
      )}
    </Form>
  );
}
