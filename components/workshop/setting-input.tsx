import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Button, IconButton } from "../ui/button";
import { DataTable } from "../ui/data-table";
import { Checkbox, Field, INPUT, Select } from "../ui/field";
import { type Counts, CountsInput, type InputProps, NumbersInput, typedNumber } from "./number-inputs";

export type Settings = Readonly<Record<string, unknown>>;

function TableInput({ field, value: rows, onChange }: InputProps<readonly Settings[]>): ReactNode {
  const t = useWords();
  const { label, help, columns = [], min = 0, max = Infinity } = field;
  const cells = (row: Settings, index: number): ReactNode[] =>
    columns.map((column) => (
      <input
        key={column.key}
        type="number"
        aria-label={t("editor:cell", { table: label, row: index + 1, column: column.label })}
        min={column.min}
        max={column.max}
        value={String(row[column.key] ?? "")}
        onChange={({ target }) => onChange(rows.with(index, { ...row, [column.key]: typedNumber(target.value) }))}
        className={`${INPUT} min-w-24`}
      />
    ));
  return (
    <div className="col-span-full min-w-0 space-y-2">
      <DataTable
        caption={[
          help,
          ...columns.map(({ label, help, min = 0, max = 0 }) => t("editor:columnHelp", { label, help, min, max })),
        ].join(" ")}
        head={[label, ...columns.map(({ label }) => label), t("editor:remove")]}
        rows={rows.map((row, index) => [
          index + 1,
          ...cells(row, index),
          rows.length > min && (
            <IconButton
              key="remove"
              label={t("editor:removeRow", { row: index + 1 })}
              Icon={X}
              className="ml-auto"
              onClick={() => onChange(rows.toSpliced(index, 1))}
            />
          ),
        ])}
      />
      <Button disabled={rows.length >= max} onClick={() => onChange([...rows, rows.at(-1)])}>
        <Plus aria-hidden /> {t("editor:addRow")}
      </Button>
    </div>
  );
}

function SomeOfInput({
  field: { label, help, options = [], optionLabels },
  value,
  onChange,
}: InputProps<readonly string[]>): ReactNode {
  return (
    <fieldset className="col-span-full">
      <legend className="font-bold">{label}</legend>
      <div className="flex flex-wrap gap-x-5">
        {options.map((option) => (
          <Checkbox
            key={option}
            label={optionLabels?.[option] ?? option}
            checked={value.includes(option)}
            onChange={({ target }) =>
              onChange(options.filter((other) => (other === option ? target.checked : value.includes(other))))
            }
          />
        ))}
      </div>
      <p className="text-sm text-muted">{help}</p>
    </fieldset>
  );
}

export function SettingInput({ field, value, onChange }: InputProps<unknown>): ReactNode {
  const t = useWords();
  const { label, help, min = 0, max = 0, options = [], optionLabels } = field;
  switch (field.kind) {
    case "number":
      return (
        <Field
          label={label}
          hint={t("editor:range", { help, min, max })}
          type="number"
          min={min}
          max={max}
          value={String(value ?? "")}
          onChange={({ target }) => onChange(typedNumber(target.value))}
        />
      );
    case "switch":
      return (
        <Checkbox
          label={label}
          hint={help}
          checked={value === true}
          onChange={({ target }) => onChange(target.checked)}
        />
      );
    case "oneOf":
      return (
        <Select
          label={label}
          hint={help}
          options={options.map((option) => [option, optionLabels?.[option] ?? option])}
          value={String(value)}
          onChange={({ target }) => onChange(target.value)}
        />
      );
    case "someOf":
      return <SomeOfInput field={field} value={value as string[]} onChange={onChange} />;
    case "numbers":
      return <NumbersInput field={field} value={(value ?? null) as number[] | null} onChange={onChange} />;
    case "counts":
      return <CountsInput field={field} value={(value ?? {}) as Counts} onChange={onChange} />;
    case "table":
      return <TableInput field={field} value={value as Settings[]} onChange={onChange} />;
  }
}
