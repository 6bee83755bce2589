import { clsx } from "clsx";
import type { ReactNode } from "react";

interface ChoiceProps<Value> {
  readonly legend: string;
  readonly options: readonly { readonly value: Value; readonly label: string; readonly help?: string }[];
  readonly value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** Radio buttons drawn as cards; those with no help text stand side by side. */
export function Choice<Value extends string | number>({
  legend,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const compact = options.every((option) => !option.help);
  return (
    <fieldset>
      <legend className="mb-1 font-bold">{legend}</legend>
      <div
        className={clsx(
          "grid gap-2",
          compact ? "auto-cols-fr grid-flow-col" : "sm:grid-cols-[repeat(auto-fit,minmax(11rem,1fr))]",
        )}
      >
        {options.map((option) => (
          <label
            key={option.value}
            className={clsx(
              "relative min-h-11 cursor-pointer rounded-xl border border-edge px-3 py-2 hover:bg-sunken",
              "has-checked:border-accent has-checked:bg-accent-soft has-checked:ring-2 has-checked:ring-accent",
              "forced-colors:has-checked:outline-3",
              compact && "grid place-items-center",
            )}
          >
            <input
              type="radio"
              name={legend}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
            />
            <span className="block font-bold">{option.label}</span>
            {option.help && <span className="block text-sm text-muted">{option.help}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
