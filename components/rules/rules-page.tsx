import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SettingRow } from "@/games/rulesets/settings";
import { rulesetName } from "@/messages/ruleset-name";
import { translateText } from "@/messages/translator";
import type { RulesetSummary } from "@/server/api/types";
import type { GameUi } from "../games";
import { gameRules } from "../games/rules";
import { RECALL_MODES } from "../match/recall-modes";
import { PrintLink } from "../paper/print-link";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";
import { Section } from "../ui/section";
import { Tabs } from "../ui/tabs";
import { newVariantPath } from "../workshop/paths";

interface RulesPageProps {
  readonly game: GameUi;
  readonly ruleset: RulesetSummary;
  readonly offered: readonly RulesetSummary[];
  readonly settings: readonly SettingRow[];
  readonly isWorkshopOpen: boolean;
  /** Where these rules can be played. Null for a variant whose page the reader cannot open. */
  readonly startPath: string | null;
}

export function RulesPage({ game, ruleset, offered, settings, isWorkshopOpen, startPath }: RulesPageProps): ReactNode {
  const t = useWords();
  const Rules = gameRules(game.id);
  return (
    <article className="mx-auto max-w-2xl space-y-4 pt-2">
      <h1 className="text-3xl sm:text-4xl">{t("rules:heading", { game: game.title })}</h1>
      <Tabs
        label={t("rules:ruleset")}
        tabs={offered.map(({ id, name }) => ({
          href: `/rules/${game.id}?ruleset=${id}`,
          label: translateText(t, rulesetName(name)),
          isCurrent: id === ruleset.id,
        }))}
      />
      <p className="text-muted">
        {t("rules:numbersOf", { name: rulesetName(ruleset.name), version: ruleset.version })} {ruleset.description}{" "}
        <Link href={`/learn/${game.id}`} prefetch={false} className="link">
          {t("rules:learn")}
        </Link>
      </p>
      {ruleset.isVariant && <Notice tone="info">{t("rules:variantOf")}</Notice>}
      <Rules rules={ruleset.rules} mostSeats={ruleset.seats.max} />
      <Section title={t("rules:recall.title")}>
        <p>{t("rules:recall.intro")}</p>
        <ul className="space-y-1">
          {Object.values(RECALL_MODES).map(({ label, help }) => (
            <li key={label.key}>
              <strong>{t(label)}.</strong> {t(help)}
            </li>
          ))}
        </ul>
        <p>
          {t.rich("rules:recall.end", {
            link: (text) => (
              <Link href="/check" prefetch={false} className="link">
                {text}
              </Link>
            ),
          })}
        </p>
      </Section>
      <Section title={t("rules:settings", { name: rulesetName(ruleset.name) })}>
        <dl className="divide-y divide-line">
          {settings.map(({ key, label, help, value }) => (
            <div key={key} className="flex justify-between gap-4 py-2">
              <dt>
                <span className="block font-bold">{t(label)}</span>
                <span className="block text-sm text-muted">{t(help)}</span>
              </dt>
              <dd className="max-w-2/5 text-right font-bold">{translateText(t, value)}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <div className="flex flex-wrap gap-2">
        {startPath && (
          <ButtonLink look="primary" href={startPath}>
            {t("rules:start")}
          </ButtonLink>
        )}
        <PrintLink game={game.id} rulesetId={ruleset.id} />
        {isWorkshopOpen && (
          <>
            <ButtonLink prefetch={false} href={newVariantPath(game.id, ruleset.id)}>
              {t("workshop:make")}
            </ButtonLink>
            <ButtonLink look="quiet" prefetch={false} href="/workshop">
              {t("workshop:browse")}
            </ButtonLink>
          </>
        )}
      </div>
    </article>
  );
}
