"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Strength } from "@/games/bots/public";
import type { RulesetSummary } from "@/server/api/types";
import { api } from "../api/client";
import { newSalt } from "../lobby/salt";
import { botOptions, nearestSeatCount, seatCounts } from "../new-match/options";
import { AskingButton } from "../ui/action-button";
import { Select } from "../ui/field";
import type { Fields } from "../ui/form";
import { goTo } from "../ui/go-to";

interface PlayYourselfProps {
  readonly game: string;
  /** Undefined while the rules cannot be played. */
  readonly seats: RulesetSummary["seats"] | undefined;
  /** The version to play, or a way to save it that gives its id. */
  readonly ruleset: string | (() => Promise<string>);
}

export function PlayYourself({ game, seats: range, ruleset }: PlayYourselfProps): ReactNode {
  const t = useWords();
  async function play(field: Fields): Promise<never> {
    const seats = Number(field("seats"));
    const bots = Array.from({ length: seats - 1 }, () => field("bots") as Strength);
    const rulesetId = typeof ruleset === "string" ? ruleset : await ruleset();
    const match = await api.match.create.mutate({ game, rulesetId, seats, bots, salt: newSalt(), waitsForStart: true });
    return goTo(`/m/${match.id}`);
  }
  return (
    <AskingButton
      disabled={!range}
      question={t("workshop:play.button")}
      submit={t("workshop:play.start")}
      action={play}
      body={
        range && (
          <>
            <Select
              label={t("workshop:play.players")}
              name="seats"
              defaultValue={nearestSeatCount(2, range)}
              options={seatCounts(range).map((seats) => [seats, t("workshop:play.seats", { bots: seats - 1 })])}
            />
            <Select label={t("workshop:play.bots")} name="bots" defaultValue="sharp" options={botOptions(t)} />
            {typeof ruleset !== "string" && <p className="text-sm text-muted">{t("workshop:play.savesFirst")}</p>}
          </>
        )
      }
    >
      {t("workshop:play.button")}
    </AskingButton>
  );
}
