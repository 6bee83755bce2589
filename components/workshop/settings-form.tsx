import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { SettingField } from "@/games/rulesets/setting-fields";
import { Button } from "../ui/button";
import { Disclosure } from "../ui/disclosure";
import { SettingInput, type Settings } from "./setting-input";

/** The rules that the edited ones are compared with. */
export interface Baseline {
  readonly id?: string;
  readonly name: string;
  readonly rules: unknown;
}

export interface SettingsProps {
  readonly fields: readonly SettingField[];
  readonly rules: unknown;
  readonly baseline: Baseline;
  /** Otherwise only the main settings show at first. */
  readonly showsAll?: boolean;
  /** It gets only the settings that change. */
  onChange(settings: unknown): void;
}

const WIDE: readonly SettingField["kind"][] = ["someOf", "numbers", "counts", "table"];

const settingOf = (rules: unknown, { key }: SettingField): unknown => (rules as Settings | undefined)?.[key];

/** Postgres stores an object's keys in an order of its own. */
const spell = (value: unknown): string =>
  JSON.stringify(value, (_, inner) =>
    inner?.constructor === Object ? Object.entries(inner).sort(([a], [b]) => a.localeCompare(b)) : inner,
  );

const differs = ({ rules, baseline }: SettingsProps, field: SettingField): boolean =>
  spell(settingOf(rules, field)) !== spell(settingOf(baseline.rules, field));

function Setting({ field, ...props }: SettingsProps & { field: SettingField }): ReactNode {
  const t = useWords();
  const { rules, baseline, onChange } = props;
  const usual = settingOf(baseline.rules, field);
  const isChanged = differs(props, field);
  const value = typeof usual === "number" ? t.number(usual) : field.optionLabels?.[String(usual)];
  return (
    <div
      className={clsx(
        "-ml-2 min-w-0 border-l-4 pl-2",
        isChanged ? "border-accent" : "border-transparent forced-colors:border-l-0",
        WIDE.includes(field.kind) && "col-span-full",
      )}
    >
      <SettingInput field={field} value={settingOf(rules, field)} onChange={(set) => onChange({ [field.key]: set })} />
      {isChanged && (
        <p className="flex items-center justify-between gap-2 text-sm font-bold">
          {value && field.kind !== "someOf"
            ? t("editor:wasValue", { name: baseline.name, value })
            : t("editor:wasDifferent", { name: baseline.name })}
          <Button look="quiet" onClick={() => onChange({ [field.key]: usual })}>
            <span aria-hidden>{t("editor:reset")}</span>
            <span className="sr-only">{t("editor:resetSetting", { setting: field.label })}</span>
          </Button>
        </p>
      )}
    </div>
  );
}

export function SettingsForm(props: SettingsProps): ReactNode {
  const t = useWords();
  const { fields, showsAll } = props;
  const main = fields.filter(({ isMain }) => isMain);
  const more = fields.filter(({ isMain }) => !isMain);
  const count = more.filter((field) => differs(props, field)).length;
  const [startsOpen] = useState(showsAll || count > 0 || main.length === 0);
  // The margin keeps a focused field clear of the button that floats over a phone's screen.
  const grid = (some: readonly SettingField[]): ReactNode => (
    <div className="grid gap-4 **:scroll-mb-20 sm:grid-cols-2">
      {some.map((field) => (
        <Setting key={field.key} field={field} {...props} />
      ))}
    </div>
  );
  return (
    <>
      {grid(main)}
      <Disclosure
        title={t("editor:more")}
        badge={count > 0 ? t("editor:changedCount", { count }) : undefined}
        isOpen={startsOpen}
      >
        {grid(more)}
      </Disclosure>
    </>
  );
}
