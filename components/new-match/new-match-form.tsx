"use client";

import { type ReactNode, useState } from "react";
import type { MatchView, RulesetSummary } from "@/server/api/types";
import { api } from "../api/client";
import { gameUis } from "../games";
import { InviteField } from "../lobby/invite-field";
import { newSalt } from "../lobby/salt";
import { RECALL_MODES } from "../match/recall-modes";
import { Choice } from "../ui/choice";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";

type Recall = MatchView["recall"];

const RECALL_OPTIONS = Object.entries(RECALL_MODES).map(([value, wording]) => ({ value: value as Recall, ...wording }));

/** `rulesets` are those on offer for every game, each game's default first. */
export function NewMatchForm({
  rulesets,
  initial,
}: {
  rulesets: readonly RulesetSummary[];
  initial: RulesetSummary;
}): ReactNode {
  const [ruleset, setRuleset] = useState(initial);
  const [wantedSeats, setSeats] = useState(2);
  const [recall, setRecall] = useState<Recall>("once");
  const { game, id: rulesetId } = ruleset;
  const { min, max } = ruleset.seats;
  const seats = Math.min(Math.max(wantedSeats, min), max);
  const choose = (fits: (ruleset: RulesetSummary) => boolean): void => setRuleset(rulesets.find(fits) ?? ruleset);

  async function create(field: Fields): Promise<never> {
    const match = await api.match.create.mutate({
      game,
      rulesetId,
      seats,
      recall,
      invite: [field("invite")],
      salt: newSalt(),
    });
    return goTo(`/m/${match.id}`);
  }

  return (
    <Form submit="Create the match" action={create}>
      {gameUis.length > 1 && (
        <Choice
          legend="Game"
          options={gameUis.map(({ id, title, tagline }) => ({ value: id, label: title, help: tagline }))}
          value={game}
          onChange={(id) => choose((offered) => offered.game === id)}
        />
      )}
      <Choice
        legend="Players"
        options={Array.from({ length: max - min + 1 }, (_, more) => ({ value: min + more, label: String(min + more) }))}
        value={seats}
        onChange={setSeats}
      />
      {seats > 1 && <InviteField />}
      <Choice
        legend="Ruleset"
        options={rulesets
          .filter((offered) => offered.game === game)
          .map(({ id, name, description }) => ({ value: id, label: name, help: description }))}
        value={rulesetId}
        onChange={(id) => choose((offered) => offered.id === id)}
      />
      {seats > 1 && <Choice legend="Recall" options={RECALL_OPTIONS} value={recall} onChange={setRecall} />}
    </Form>
  );
}
