import { Bot, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { STRENGTHS, type Strength } from "@/games/bots/public";
import { botOptions } from "../new-match/options";
import { Button, IconButton } from "../ui/button";
import { INPUT } from "../ui/field";

export const LEAST_PEOPLE = 2;
const MOST_PEOPLE = 5;

/** A person, or a bot if it has a strength. The key stays with the row when others are removed. */
export interface PlayerRow {
  readonly key: number;
  readonly name: string;
  readonly bot?: Strength;
  readonly hasOpenRecall?: boolean;
}

interface RowProps {
  readonly row: PlayerRow;
  readonly number: number;
  readonly offersHelp: boolean;
  onChange(row: PlayerRow): void;
}

function PersonFields({ row, number, offersHelp, onChange }: RowProps): ReactNode {
  const t = useWords();
  const label = t("one-device:setUp.name", { number });
  return (
    <>
      <input
        required
        aria-label={label}
        placeholder={label}
        value={row.name}
        autoComplete="off"
        autoCapitalize="words"
        // biome-ignore lint/a11y/noAutofocus: only in a row that the person has just added.
        autoFocus={row.key >= LEAST_PEOPLE}
        onChange={({ target }) => onChange({ ...row, name: target.value })}
        className={`${INPUT} min-w-0`}
      />
      {offersHelp && (
        <label className="flex min-h-11 shrink-0 cursor-pointer items-center gap-1.5 px-1 font-bold">
          <input
            type="checkbox"
            aria-label={t("one-device:setUp.helpFor", { number })}
            checked={row.hasOpenRecall ?? false}
            onChange={({ target }) => onChange({ ...row, hasOpenRecall: target.checked })}
            className="size-6 accent-accent"
          />
          {t("one-device:setUp.help")}
        </label>
      )}
    </>
  );
}

function BotField({ row, number, onChange }: RowProps): ReactNode {
  const t = useWords();
  return (
    <select
      aria-label={t("one-device:setUp.bot", { number })}
      value={row.bot}
      onChange={({ target }) => onChange({ ...row, bot: STRENGTHS.find((strength) => strength === target.value) })}
      className={`${INPUT} min-w-0`}
    >
      {botOptions(t).map(([strength, label]) => (
        <option key={strength} value={strength}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface PlayerRowsProps {
  readonly rows: readonly PlayerRow[];
  readonly mostSeats: number;
  readonly offersHelp: boolean;
  onChange(rows: PlayerRow[]): void;
}

export function PlayerRows({ rows, mostSeats, offersHelp, onChange }: PlayerRowsProps): ReactNode {
  const t = useWords();
  const people = rows.filter(({ bot }) => !bot).length;
  const add = (bot?: Strength): void =>
    onChange([...rows, { key: Math.max(...rows.map(({ key }) => key)) + 1, name: "", bot }]);
  const replace = (row: PlayerRow): void => onChange(rows.map((other) => (other.key === row.key ? row : other)));
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="mb-1 font-bold">{t("one-device:setUp.players")}</legend>
      {rows.map((row, index) => {
        const Fields = row.bot ? BotField : PersonFields;
        return (
          <div key={row.key} className="flex items-center gap-1">
            <Fields row={row} number={index + 1} offersHelp={offersHelp} onChange={replace} />
            {(row.bot || people > LEAST_PEOPLE) && (
              <IconButton
                label={t("one-device:setUp.remove", { number: index + 1 })}
                Icon={X}
                onClick={() => onChange(rows.filter((other) => other !== row))}
              />
            )}
          </div>
        );
      })}
      {rows.length < mostSeats && (
        <div className="flex flex-wrap gap-2 *:grow *:px-2!">
          {people < MOST_PEOPLE && (
            <Button onClick={() => add()}>
              <Plus aria-hidden /> {t("one-device:setUp.addPerson")}
            </Button>
          )}
          <Button onClick={() => add("casual")}>
            <Bot aria-hidden /> {t("one-device:setUp.addBot")}
          </Button>
        </div>
      )}
      {offersHelp && <p className="text-sm text-muted">{t("one-device:setUp.helpHint")}</p>}
    </fieldset>
  );
}
