import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SettingField } from "@/games/rulesets/setting-fields";
import { Button } from "../ui/button";
import { DataTable } from "../ui/data-table";
import { Checkbox, INPUT } from "../ui/field";

export interface InputProps<Value> {
  readonly field: SettingField;
  readonly value: Value;
  onChange(value: unknown): void;
}

export type Counts = Readonly<Record<string, Readonly<Record<string, number>>>>;

/** An empty box is null, which the server refuses by name; left out, the setting would quietly be Classic's. */
export const typedNumber = (text: string): number | null => (text === "" ? null : Number(text));

const FIRST_NUMBERS = [10, 20, 30, 40];

export function NumbersInput({ field, value, onChange }: InputProps<readonly (number | null)[] | null>): ReactNode {
  const t = useWords();
  const { label, help, min = 0, max = Infinity, firstItem = 1, columns: [entry] = [] } = field;
  return (
    <div className="col-span-full min-w-0 space-y-2">
      <Checkbox
        label={label}
        hint={help}
        checked={value !== null}
        onChange={({ target }) => onChange(target.checked ? FIRST_NUMBERS : null)}
      />
      {value && (
        <>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(6rem,1fr))] gap-2">
            {value.map((number, index) => (
              <label key={index} className="text-sm text-muted">
                {t("editor:entry", { number: index + firstItem, label: entry?.label ?? "" })}
                <input
                  type="number"
                  min={entry?.min}
                  max={entry?.max}
                  value={number ?? ""}
                  onChange={({ target }) => onChange(value.with(index, typedNumber(target.value)))}
                  className={`${INPUT} text-ink`}
                />
              </label>
            ))}
          </div>
          <div className="flex flex-wrap gap-2">
            <Button disabled={value.length >= max} onClick={() => onChange([...value, value.at(-1)])}>
              <Plus aria-hidden /> {t("editor:addEntry")}
            </Button>
            <Button disabled={value.length <= min} onClick={() => onChange(value.slice(0, -1))}>
              <Minus aria-hidden /> {t("editor:removeEntry")}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}

/** An empty box is left out, and so is a row that has no count. */
function withCount(counts: Counts, row: string, column: string, count: number | null): Counts {
  const { [row]: { [column]: _, ...others } = {}, ...otherRows } = counts;
  const changed = count === null ? others : { ...others, [column]: count };
  return Object.keys(changed).length > 0 ? { ...otherRows, [row]: changed } : otherRows;
}

export function CountsInput({ field, value, onChange }: InputProps<Counts>): ReactNode {
  const t = useWords();
  const { label, help, options = [], optionLabels, columns = [] } = field;
  const nameOf = (row: string): string => optionLabels?.[row] ?? row;
  const { min = 0, max = 0 } = columns[0] ?? {};
  const count = Object.values(value).flatMap(Object.keys).length;
  return (
    <details className="col-span-full min-w-0 [&_td]:px-0.5! [&_th]:px-0.5!">
      <summary className="cursor-pointer py-2.5 font-bold">{t("editor:counts", { label, count })}</summary>
      <DataTable
        caption={t("editor:countsHelp", { help, min, max })}
        head={[t("editor:countsRow"), ...columns.map((column) => column.label)]}
        rows={options.map((row) => [
          nameOf(row),
          ...columns.map((column) => (
            <input
              key={column.key}
              type="number"
              aria-label={t("editor:cell", { table: label, row: nameOf(row), column: column.label })}
              min={min}
              max={max}
              value={value[row]?.[column.key] ?? ""}
              onChange={({ target }) => onChange(withCount(value, row, column.key, typedNumber(target.value)))}
              className={`${INPUT} min-w-9 px-1! text-center`}
            />
          )),
        ])}
      />
    </details>
  );
}
