"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { MatchView, RulesetSummary } from "@/server/api/types";
import { api } from "../api/client";
import { gameUi, gameUis } from "../games";
import { newSalt } from "../lobby/salt";
import { enterIfNeeded } from "../new-match/quick-start";
import { RecallChoice } from "../new-match/recall-choice";
import { RulesetChoice } from "../new-match/ruleset-choice";
import { Choice } from "../ui/choice";
import { Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { Notice } from "../ui/notice";
import { LEAST_PEOPLE, type PlayerRow, PlayerRows } from "./player-rows";

const FIRST_ROWS = Array.from({ length: LEAST_PEOPLE }, (_, key) => ({ key, name: "" }));

interface SetUpFormProps {
  /** Those on offer for every game, each game's default first. */
  readonly rulesets: readonly RulesetSummary[];
  readonly initial: RulesetSummary;
}

export function SetUpForm({ rulesets, initial }: SetUpFormProps): ReactNode {
  const t = useWords();
  const [chosen, setChosen] = useState(initial);
  const [rows, setRows] = useState<readonly PlayerRow[]>(FIRST_ROWS);
  const [recall, setRecall] = useState<MatchView["recall"]>("once");

  const { game } = chosen;
  const offered = rulesets.filter((ruleset) => ruleset.game === game);
  const ruleset = offered.find(({ name }) => name === chosen.name) ?? offered[0] ?? chosen;
  const choose = (fits: (ruleset: RulesetSummary) => boolean): void => setChosen(rulesets.find(fits) ?? ruleset);

  async function create(): Promise<never> {
    await enterIfNeeded();
    const match = await api.match.createOnDevice.mutate({
      game,
      rulesetId: ruleset.id,
      players: rows.filter(({ bot }) => !bot).map(({ name, hasOpenRecall }) => ({ name, hasOpenRecall })),
      bots: rows.flatMap(({ bot }) => bot ?? []),
      recall,
      salt: newSalt(),
    });
    return goTo(`/m/${match.id}`);
  }

  return (
    <Form submit={t("one-device:setUp.submit")} action={create}>
      <Choice
        legend={t("new-match:game")}
        options={gameUis.map(({ id, title }) => ({ value: id, label: title }))}
        value={game}
        onChange={(id) => choose((other) => other.game === id)}
      />
      <PlayerRows rows={rows} mostSeats={ruleset.seats.max} offersHelp={recall !== "open"} onChange={setRows} />
      {rows.length > ruleset.seats.max && (
        <Notice tone="warn">
          {t("one-device:setUp.tooMany", { game: gameUi(game).title, most: ruleset.seats.max })}
        </Notice>
      )}
      <details>
        <summary className="link py-2.5">{t("one-device:setUp.more")}</summary>
        <div className="space-y-4 pt-2">
          <RulesetChoice rulesets={offered} ruleset={ruleset} onChange={(id) => choose((other) => other.id === id)} />
          <RecallChoice recall={recall} onChange={setRecall} />
        </div>
      </details>
    </Form>
  );
}
