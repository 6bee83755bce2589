"use client";

import { clsx } from "clsx";
import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { useWords } from "#words";

export const INPUT = "min-h-11 w-full rounded-xl border border-edge bg-card px-3 py-2 placeholder:text-muted/80";

interface Labelled {
  readonly label: string;
  readonly hint?: string;
}

function Frame({
  label,
  hint,
  children,
}: Labelled & { children(ids: { id: string; "aria-describedby"?: string }): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="space-y-1">
      <label htmlFor={id} className="block font-bold">
        {label}
      </label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Frame label={label} hint={hint}>
      {(ids) => <input required {...input} {...ids} className={INPUT} />}
    </Frame>
  );
}

export function TextArea({ label, hint, ...input }: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Frame label={label} hint={hint}>
      {(ids) => <textarea rows={2} {...input} {...ids} className={clsx(INPUT, "block")} />}
    </Frame>
  );
}

export function PasswordField({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  const t = useWords();
  const [shown, setShown] = useState(false);
  const Icon = shown ? EyeOff : Eye;
  return (
    <Frame label={label} hint={hint}>
      {(ids) => (
        <div className="relative">
          <input required {...input} {...ids} type={shown ? "text" : "password"} className={clsx(INPUT, "pr-12")} />
          <button
            type="button"
            aria-label={t("ui:showPassword")}
            aria-pressed={shown}
            onClick={() => setShown(!shown)}
            className="absolute inset-y-0 right-0 grid w-11 place-items-center rounded-xl text-muted"
          >
            <Icon aria-hidden className="size-5" />
          </button>
        </div>
      )}
    </Frame>
  );
}

interface Options {
  readonly options: readonly (readonly [value: string | number, label: string])[];
}

export function Select({ label, hint, options, ...select }: Labelled & Options & ComponentProps<"select">): ReactNode {
  return (
    <Frame label={label} hint={hint}>
      {(ids) => (
        <select {...select} {...ids} className={INPUT}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Frame>
  );
}

export function Checkbox({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-3">
      <input type="checkbox" {...input} className="size-6 shrink-0 accent-accent" />
      <span>
        <span className="block font-bold">{label}</span>
        {hint && <span className="block text-sm text-muted">{hint}</span>}
      </span>
    </label>
  );
}
