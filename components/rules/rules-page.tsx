import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SettingRow } from "@/games/rulesets/settings";
import { translateText } from "@/messages/translator";
import type { RulesetSummary } from "@/server/api/types";
import type { GameUi } from "../games";
import { gameRules } from "../games/rules";
import { RECALL_MODES } from "../match/recall-modes";
import { ButtonLink } from "../ui/button";
import { Section } from "../ui/section";
import { Tabs } from "../ui/tabs";

interface RulesPageProps {
  readonly game: GameUi;
  readonly ruleset: RulesetSummary;
  readonly offered: readonly RulesetSummary[];
  readonly settings: readonly SettingRow[];
}

export function RulesPage({ game, ruleset, offered, settings }: RulesPageProps): ReactNode {
  const t = useWords();
  const Rules = gameRules(game.id);
  return (
    <article className="mx-auto max-w-2xl space-y-4 pt-2">
      <h1 className="text-3xl sm:text-4xl">How to play {game.title}</h1>
      <Tabs
        label="Ruleset"
        tabs={offered.map(({ id, name }) => ({
          href: `/rules/${game.id}?ruleset=${id}`,
          label: name,
          isCurrent: id === ruleset.id,
        }))}
      />
      <p className="text-muted">
        The numbers here are those of {ruleset.name}, version {ruleset.version}. {ruleset.description}{" "}
        <Link href={`/learn/${game.id}`} prefetch={false} className="link">
          Learn by playing
        </Link>
      </p>
      <Rules rules={ruleset.rules} />
      <Section title="What you may see again">
        <p>
          When you come back to a match with friends, the board plays what you missed. Its host chooses how much stays:
        </p>
        <ul className="space-y-1">
          {Object.values(RECALL_MODES).map(({ label, help }) => (
            <li key={label.key}>
              <strong>{t(label)}.</strong> {t(help)}
            </li>
          ))}
        </ul>
        <p>
          When the match ends, everything opens. Nothing can stop a player from taking notes, so agree on that first.
          Afterwards, anybody can{" "}
          <Link href="/check" prefetch={false} className="link">
            check that the deal was fair
          </Link>
          .
        </p>
      </Section>
      <Section title={`${ruleset.name}'s settings`}>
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
      <ButtonLink look="primary" href={`/new?game=${game.id}`}>
        Start a match
      </ButtonLink>
    </article>
  );
}
