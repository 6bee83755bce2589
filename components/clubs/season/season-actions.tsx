import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SeasonView } from "@/server/api/types";
import { api } from "../../api/client";
import { ActionButton, AskingButton } from "../../ui/action-button";
import { Select } from "../../ui/field";
import { saveFile } from "../../ui/files";
import { Section } from "../../ui/section";

const SHEETS = {
  league: ["standings", "crossTable", "pairings"],
  knockout: ["standings", "bracket"],
  sameDeal: ["standings", "crossTable"],
} as const;

export function Exports({ season: { id, format } }: { season: SeasonView }): ReactNode {
  const t = useWords();
  async function save(sheet: (typeof SHEETS)[typeof format][number]): Promise<void> {
    const { fileName, csv } = await api.season.export.query({ id, sheet: sheet === "bracket" ? "pairings" : sheet });
    saveFile(fileName, csv, "text/csv");
  }
  return (
    <Section title={t("seasons:export.title")}>
      <div className="flex flex-wrap gap-2">
        {SHEETS[format].map((sheet) => (
          <ActionButton key={sheet} action={() => save(sheet)}>
            <Download aria-hidden /> {t(`seasons:export.${sheet}`)}
          </ActionButton>
        ))}
      </div>
    </Section>
  );
}

/** The ways out of a running season. */
export function SeasonActions({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const { id, you, round, isOrganiser } = season;
  const active = season.entrants.flatMap(({ name, hasWithdrawn }, number) =>
    hasWithdrawn ? [] : [[number, t.player(name)] as const],
  );
  const others = active.filter(([number]) => number !== you);
  return (
    <div className="flex flex-wrap gap-2">
      {isOrganiser && season.format !== "knockout" && round < (season.rounds ?? 0) && (
        <AskingButton
          question={t("seasons:shorten.question")}
          submit={t("seasons:shorten.button")}
          body={<p>{t("seasons:shorten.effect", { round })}</p>}
          action={() => api.season.shorten.mutate({ id })}
        >
          {t("seasons:shorten.button")}
        </AskingButton>
      )}
      {isOrganiser && others.length > 0 && (
        <AskingButton
          look="danger"
          question={t("seasons:withdraw.other")}
          submit={t("seasons:withdraw.own")}
          body={
            <Select
              name="entrant"
              label={t("seasons:withdraw.player")}
              hint={t("seasons:withdraw.otherHint")}
              options={others}
            />
          }
          action={(field) => api.season.withdraw.mutate({ id, entrant: Number(field("entrant")) })}
        >
          {t("seasons:withdraw.other")}
        </AskingButton>
      )}
      {others.length < active.length && (
        <AskingButton
          look="danger"
          question={t("seasons:withdraw.ownQuestion")}
          submit={t("seasons:withdraw.own")}
          body={<p>{t("seasons:withdraw.ownEffect")}</p>}
          action={() => api.season.withdraw.mutate({ id })}
        >
          {t("seasons:withdraw.own")}
        </AskingButton>
      )}
    </div>
  );
}
