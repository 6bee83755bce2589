"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { STRENGTHS, type Strength } from "@/games/bots/public";
import { rulesetName } from "@/messages/ruleset-name";
import type { MatchView, RulesetSummary } from "@/server/api/types";
import { api } from "../api/client";
import { errorCode } from "../api/errors";
import { useAccount } from "../api/provider";
import { gameUis } from "../games";
import { InviteField } from "../lobby/invite-field";
import { newSalt } from "../lobby/salt";
import { PACES, paceName, USUAL_PACE } from "../match/paces";
import { Choice } from "../ui/choice";
import { Checkbox, Select } from "../ui/field";
import { type Fields, Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { Notice } from "../ui/notice";
import { botOptions, nearestSeatCount, seatCounts } from "./options";
import { RecallChoice } from "./recall-choice";
import { RulesetChoice } from "./ruleset-choice";

type Recall = MatchView["recall"];

const HELPED = ["me", "other"] as const;

interface NewMatchFormProps {
  /** Those on offer for every game, each game's default first. */
  readonly rulesets: readonly RulesetSummary[];
  readonly initial: RulesetSummary;
  readonly invited: string;
}

const isOnOffer = async ({ game, id }: RulesetSummary): Promise<boolean> =>
  (await api.ruleset.list.query({ game })).some((offered) => offered.id === id);

export function NewMatchForm({ rulesets, initial, invited }: NewMatchFormProps): ReactNode {
  const t = useWords();
  const isGuest = useAccount()?.isGuest;
  // The version that the person chose. An admin may replace or retire it while the page is open.
  const [chosen, setChosen] = useState(initial);
  const [wantedSeats, setSeats] = useState(2);
  const [botsBySeat, setBotsBySeat] = useState<Record<number, Strength | undefined>>({});
  const [recall, setRecall] = useState<Recall>("once");
  const [showsMore, setShowsMore] = useState(false);

  const { game } = chosen;
  const offered = rulesets.filter((ruleset) => ruleset.game === game);
  const ruleset = offered.find(({ name }) => name === chosen.name) ?? offered[0] ?? chosen;
  const isReplaced = ruleset.id !== chosen.id;
  const seats = nearestSeatCount(wantedSeats, ruleset.seats);
  const otherSeats = Array.from({ length: seats - 1 }, (_, index) => index + 2);
  const bots = otherSeats.flatMap((seat) => botsBySeat[seat] ?? []);
  const needsPeople = bots.length < otherSeats.length;
  const helpOptions = HELPED.filter((who) => who === "me" || needsPeople).map(
    (who) => [who, t(`new-match:help.${who}`)] as const,
  );
  const choose = (fits: (ruleset: RulesetSummary) => boolean): void => setChosen(rulesets.find(fits) ?? ruleset);

  async function create(field: Fields): Promise<void> {
    try {
      const match = await api.match.create.mutate({
        game,
        rulesetId: ruleset.id,
        seats,
        recall,
        invite: needsPeople ? [field("invite")] : [],
        bots,
        turnSeconds: Number(field("pace")) || undefined,
        isPublic: field("public") !== "",
        relaxed: field("relaxed") !== "",
        help: HELPED.find((who) => who === field("help")),
        waitsForStart: true,
        salt: newSalt(),
      });
      await goTo(`/m/${match.id}`);
    } catch (error) {
      // If the ruleset has gone, the form's own refresh brings its successor, and the notice below explains.
      if (errorCode(error) !== "BAD_REQUEST" || (await isOnOffer(ruleset))) throw error;
    }
  }

  return (
    <Form submit={t("new-match:submit")} action={create}>
      <Choice
        legend={t("new-match:game")}
        options={gameUis.map(({ id, title, tagline }) => ({ value: id, label: title, help: t(tagline) }))}
        value={game}
        onChange={(id) => choose((other) => other.game === id)}
      />
      <Choice
        legend={t("new-match:players")}
        options={seatCounts(ruleset.seats).map((value) => ({ value, label: t.number(value) }))}
        value={seats}
        onChange={setSeats}
      />
      <div className="grid gap-2 empty:hidden sm:grid-cols-2">
        {otherSeats.map((seat) => (
          <Select
            key={seat}
            label={t("new-match:player", { seat })}
            options={[["", t("new-match:person")], ...botOptions(t)]}
            value={botsBySeat[seat] ?? ""}
            onChange={({ target }) =>
              setBotsBySeat({ ...botsBySeat, [seat]: STRENGTHS.find((strength) => strength === target.value) })
            }
          />
        ))}
      </div>
      <div hidden={!needsPeople} className="space-y-4">
        {isGuest ? <p className="text-muted">{t("new-match:guestsShareALink")}</p> : <InviteField initial={invited} />}
      </div>
      {seats === 1 ? (
        <Checkbox label={t("new-match:relaxed.label")} name="relaxed" hint={t("new-match:relaxed.hint")} />
      ) : (
        <div hidden={!needsPeople}>
          <Select
            label={t("new-match:pace.label")}
            name="pace"
            defaultValue={USUAL_PACE}
            options={PACES.map((pace) => [pace, t(paceName(pace))])}
            hint={t("new-match:pace.hint")}
          />
        </div>
      )}
      <details open={showsMore || isReplaced} onToggle={({ currentTarget }) => setShowsMore(currentTarget.open)}>
        <summary className="link py-2.5">{t("new-match:more")}</summary>
        <div className="space-y-4 pt-2">
          <RulesetChoice rulesets={offered} ruleset={ruleset} onChange={(id) => choose((other) => other.id === id)} />
          {seats > 1 && <RecallChoice recall={recall} onChange={setRecall} />}
          {seats > 1 && recall !== "open" && (
            <Select
              label={t("new-match:help.label")}
              name="help"
              options={[["", t("new-match:help.nobody")], ...helpOptions]}
              hint={t("new-match:help.hint")}
            />
          )}
          {seats > 1 && !isGuest && (
            <Checkbox label={t("new-match:public.label")} name="public" hint={t("new-match:public.hint")} />
          )}
        </div>
      </details>
      {isReplaced && (
        <Notice tone="warn">
          {ruleset.name === chosen.name
            ? t("new-match:ruleset.replaced", { name: rulesetName(ruleset.name), version: ruleset.version })
            : t("new-match:ruleset.retired", { retired: rulesetName(chosen.name), name: rulesetName(ruleset.name) })}
        </Notice>
      )}
    </Form>
  );
}
