import type { ReactNode } from "react";
import { gameUi, gameUis } from "../games";
import { Button, ButtonLink } from "../ui/button";
import { Field, Select } from "../ui/field";

const ANY = ["", "Any"] as const;
const RESULTS = [ANY, ["won", "Won"], ["shared", "Shared"], ["lost", "Lost"]] as const;

interface HistoryFilterProps {
  readonly query: Partial<Record<string, string>>;
  readonly versions: readonly {
    readonly id: string;
    readonly game: string;
    readonly name: string;
    readonly version: number;
  }[];
}

/** A plain form, so that the filter ends up in the address. */
export function HistoryFilter({ query, versions }: HistoryFilterProps): ReactNode {
  const field = (name: string): { name: string; defaultValue: string } => ({ name, defaultValue: query[name] ?? "" });
  const rulesets = versions.map(
    ({ id, game, name, version }) => [id, `${gameUi(game).title} ${name} ${version}`] as const,
  );
  return (
    <form
      key={JSON.stringify(query)}
      action="/history"
      aria-label="Filter"
      className="card grid grid-cols-2 items-end gap-x-3 gap-y-2 *:min-w-0 md:grid-cols-4"
    >
      <Select
        label="Game"
        {...field("game")}
        options={[ANY, ...gameUis.map(({ id, title }) => [id, title] as const)]}
      />
      <Select label="Ruleset" {...field("rulesetId")} options={[ANY, ...rulesets]} />
      <Field label="Opponent" {...field("opponent")} required={false} placeholder="A name" />
      <Select label="Result" {...field("result")} options={RESULTS} />
      <Field label="From (UTC)" {...field("from")} required={false} type="date" />
      <Field label="To (UTC)" {...field("to")} required={false} type="date" />
      <Button type="submit" look="primary">
        Filter
      </Button>
      <ButtonLink look="quiet" href="/history">
        Clear
      </ButtonLink>
    </form>
  );
}
