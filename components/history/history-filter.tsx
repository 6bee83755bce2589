import type { ReactNode } from "react";
import { useWords } from "#words";
import { BOT_PROFILES, STRENGTHS } from "@/games/bots/public";
import { rulesetName } from "@/messages/ruleset-name";
import { gameUi, gameUis } from "../games";
import { Button, ButtonLink } from "../ui/button";
import { Field, Select } from "../ui/field";

const RESULTS = ["won", "shared", "lost"] as const;
const FIELDS = ["game", "rulesetId", "opponent", "result", "from", "to"] as const;

interface HistoryFilterProps {
  readonly query: Partial<Record<string, string>>;
  readonly versions: readonly {
    readonly id: string;
    readonly game: string;
    readonly name: string;
    readonly version: number;
  }[];
}

/** A plain form, so that the filter ends up in the address. It is folded away while it is not in use. */
export function HistoryFilter({ query, versions }: HistoryFilterProps): ReactNode {
  const t = useWords();
  const field = (name: (typeof FIELDS)[number]): { name: string; defaultValue: string } => ({
    name,
    defaultValue: query[name] ?? "",
  });
  const any = ["", t("history:filter.any")] as const;
  const rulesets = versions.map(
    ({ id, game, name, version }) =>
      [id, t("history:filter.rulesetOption", { game: gameUi(game).title, name: rulesetName(name), version })] as const,
  );
  return (
    <details open={FIELDS.some((name) => query[name])}>
      <summary className="link py-2.5">{t("history:filter.title")}</summary>
      <form
        key={JSON.stringify(query)}
        action="/history"
        aria-label={t("history:filter.title")}
        className="card grid grid-cols-2 items-end gap-x-3 gap-y-2 *:min-w-0 md:grid-cols-4"
      >
        <Select
          label={t("history:filter.game")}
          {...field("game")}
          options={[any, ...gameUis.map(({ id, title }) => [id, title] as const)]}
        />
        <Select label={t("history:filter.ruleset")} {...field("rulesetId")} options={[any, ...rulesets]} />
        <Field
          label={t("history:filter.opponent")}
          {...field("opponent")}
          required={false}
          placeholder={t("history:filter.opponentHint")}
          list="bots"
        />
        <datalist id="bots">
          {/* The search knows bots by the names that the API gives them. */}
          {STRENGTHS.map((strength) => `${BOT_PROFILES[strength].name} (bot)`).map((name) => (
            <option key={name} value={name} label={t.player(name)} />
          ))}
        </datalist>
        <Select
          label={t("history:filter.result")}
          {...field("result")}
          options={[any, ...RESULTS.map((result) => [result, t(`history:result.${result}`)] as const)]}
        />
        <Field label={t("history:filter.from")} {...field("from")} required={false} type="date" />
        <Field label={t("history:filter.to")} {...field("to")} required={false} type="date" />
        <Button type="submit" look="primary">
          {t("history:filter.apply")}
        </Button>
        <ButtonLink look="quiet" href="/history">
          {t("history:filter.clear")}
        </ButtonLink>
      </form>
    </details>
  );
}
