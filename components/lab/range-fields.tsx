import type { ReactNode } from "react";
import { useWords } from "#words";
import type { LabChoices } from "@/server/api/types";
import { Field } from "../ui/field";
import { readNumber } from "./question";

type Setting = LabChoices["fields"][number];

/** A setting that may vary, with its range as it is typed. */
export interface Range {
  readonly key: string;
  readonly from: string;
  readonly to: string;
}

/** Around the value that the rules have now, since the whole range that a setting allows is mostly absurd. */
export function startingRange({ key, kind, min = 0, max = 0 }: Setting, rules: unknown): Range {
  if (kind !== "number") return { key, from: "", to: "" };
  const now = Number((rules as Record<string, unknown>)[key]) || min;
  const reach = Math.max(2, Math.round(now / 2));
  const within = (value: number): string => String(Math.min(max, Math.max(min, value)));
  return { key, from: within(now - reach), to: within(now + reach) };
}

export function readRange({ key, from, to }: Range): { key: string; from?: number; to?: number } {
  const [first, last] = [from, to].map(readNumber).map((end) => end && Math.round(end));
  return { key, from: first, to: last };
}

interface RangeFieldsProps {
  readonly setting: Setting;
  readonly range: Range;
  onChange(range: Range): void;
}

export function RangeFields({ setting: { kind, label, min, max }, range, onChange }: RangeFieldsProps): ReactNode {
  const t = useWords();
  if (kind !== "number") {
    return (
      <p className="text-sm text-muted">{t(kind === "someOf" ? "lab-ask:range.oneByOne" : "lab-ask:range.all")}</p>
    );
  }
  return (
    <fieldset aria-label={label} className="grid grid-cols-2 gap-3">
      {(["from", "to"] as const).map((end) => (
        <Field
          key={end}
          label={t(`lab-ask:range.${end}`)}
          type="number"
          min={min}
          max={max}
          value={range[end]}
          onChange={({ target }) => onChange({ ...range, [end]: target.value })}
        />
      ))}
    </fieldset>
  );
}
