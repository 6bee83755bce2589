"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AccountView } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { Button } from "../ui/button";
import { Select } from "../ui/field";
import { Form } from "../ui/form";
import { Loaded } from "../ui/loaded";
import { Notice } from "../ui/notice";
import { useEdits } from "../ui/use-edits";
import { useLeaveGuard } from "../ui/use-leave-guard";

type Preferences = AccountView["mailPreferences"];

const KINDS = ["invitation", "start", "turn", "reminder", "result"] as const;
const TIMINGS = ["now", "digest", "never"] as const;
const USUAL_END_OF_QUIET = 7;

function hourOptions(locale: string): [hour: number, label: string][] {
  const format = new Intl.DateTimeFormat(locale, { timeStyle: "short", timeZone: "UTC" });
  return Array.from({ length: 24 }, (_, hour) => [hour, format.format(Date.UTC(2000, 0, 1, hour))]);
}

const zoneName = (zone: string): string => zone.replaceAll("_", " ");

const zoneOptions = (...more: string[]): [zone: string, label: string][] =>
  [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC", ...more])].sort().map((zone) => [zone, zoneName(zone)]);

function TimingForm({ preferences, hasTimeZone }: { preferences: Preferences; hasTimeZone: boolean }): ReactNode {
  const t = useWords();
  const deviceZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const { kinds, ...times } = preferences;
  // Somebody who has never saved a zone means the hours of the clock in front of them.
  const edits = useEdits({ ...kinds, ...times, timeZone: hasTimeZone ? times.timeZone : deviceZone });
  const { values, set } = edits;
  const { quiet } = values;
  const hours = hourOptions(t.locale);
  useLeaveGuard(edits.isDirty);

  async function save(): Promise<string> {
    const { digestHour, quiet, timeZone = hasTimeZone ? undefined : values.timeZone, ...kinds } = edits.changes;
    await api.mail.changePreferences.mutate({ kinds, digestHour, quiet, timeZone });
    edits.markSaved();
    return t("mail:timing.saved", { zone: zoneName(values.timeZone) });
  }

  function startQuietAt(choice: string): void {
    const from = Number(choice);
    const to = quiet?.to ?? USUAL_END_OF_QUIET;
    set({ quiet: choice === "" ? null : { from, to: to === from ? (from + 1) % 24 : to } });
  }

  return (
    <Form submit={t("mail:timing.save")} look="secondary" action={save}>
      <div className="grid grid-cols-2 items-end gap-3">
        {KINDS.map((kind) => (
          <Select
            key={kind}
            label={t(`mail:timing.kind.${kind}`)}
            options={TIMINGS.map((timing) => [timing, t(`mail:timing.when.${timing}`)])}
            value={values[kind]}
            onChange={(event) => set({ [kind]: event.target.value })}
          />
        ))}
        <Select
          label={t("mail:timing.digestAt")}
          options={hours}
          value={values.digestHour}
          onChange={(event) => set({ digestHour: Number(event.target.value) })}
        />
        <Select
          label={t("mail:timing.quietFrom")}
          options={[["", t("mail:timing.noQuiet")], ...hours]}
          value={quiet?.from ?? ""}
          onChange={(event) => startQuietAt(event.target.value)}
        />
        {quiet && (
          <Select
            label={t("mail:timing.quietUntil")}
            options={hours.filter(([hour]) => hour !== quiet.from || hour === quiet.to)}
            value={quiet.to}
            onChange={(event) => set({ quiet: { ...quiet, to: Number(event.target.value) } })}
          />
        )}
      </div>
      <Select
        label={t("mail:timing.timeZone")}
        options={zoneOptions(times.timeZone, deviceZone)}
        value={values.timeZone}
        onChange={(event) => set({ timeZone: event.target.value })}
      />
      {values.timeZone !== deviceZone && (
        <Button type="button" look="quiet" onClick={() => set({ timeZone: deviceZone })}>
          {t("mail:timing.useDeviceZone", { zone: zoneName(deviceZone) })}
        </Button>
      )}
      <p className="text-sm text-muted">{t("mail:timing.reminderNote")}</p>
    </Form>
  );
}

export function MailTiming(): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().mail.choices.queryOptions());
  return (
    <Loaded query={query}>
      {({ wanted, preferences, hasTimeZone }) => (
        <>
          {!wanted && <Notice tone="info">{t("mail:timing.unsubscribed")}</Notice>}
          <TimingForm preferences={preferences} hasTimeZone={hasTimeZone} />
        </>
      )}
    </Loaded>
  );
}
