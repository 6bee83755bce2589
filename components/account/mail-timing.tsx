"use client";

import type { ReactNode } from "react";
import type { AccountView } from "@/server/api/types";
import { api } from "../api/client";
import { Select } from "../ui/field";
import { type Fields, Form } from "../ui/form";

type Preferences = AccountView["mailPreferences"];

const KINDS = {
  invitation: "Invitations",
  start: "A match starts",
  turn: "Your turn",
  reminder: "Time is running out",
  result: "Results",
} as const;
const WHEN = [
  ["now", "At once"],
  ["digest", "Daily digest"],
  ["never", "Never"],
] as const;
const HOURS = Array.from({ length: 24 }, (_, hour) => [hour, `${String(hour).padStart(2, "0")}:00`] as const);

async function save(field: Fields): Promise<string> {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const kinds = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, field(kind)])) as Preferences["kinds"];
  const quiet = field("from") === "" ? null : { from: Number(field("from")), to: Number(field("to")) };
  await api.settings.set.mutate({ mailPreferences: { kinds, timeZone, quiet, digestHour: Number(field("digest")) } });
  return `Saved, with times in ${timeZone}.`;
}

export function MailTiming({ preferences: { kinds, quiet, digestHour } }: { preferences: Preferences }): ReactNode {
  return (
    <Form submit="Save when to email me" look="secondary" action={save}>
      <div className="grid grid-cols-2 gap-3">
        {Object.entries(KINDS).map(([kind, label]) => (
          <Select
            key={kind}
            label={label}
            name={kind}
            options={WHEN}
            defaultValue={kinds[kind as keyof typeof KINDS]}
          />
        ))}
        <Select label="Digest at" name="digest" options={HOURS} defaultValue={digestHour} />
        <Select label="Quiet from" name="from" options={[["", "None"], ...HOURS]} defaultValue={quiet?.from ?? ""} />
        <Select label="Quiet until" name="to" options={HOURS} defaultValue={quiet?.to ?? 7} />
      </div>
      <p className="text-sm text-muted">A warning that time is running out is never held past the deadline.</p>
    </Form>
  );
}
