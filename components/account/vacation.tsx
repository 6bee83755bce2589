"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { Field } from "../ui/field";
import { Form } from "../ui/form";
import { Loaded } from "../ui/loaded";
import { LocalTime } from "../ui/local-time";

const USUAL_DAYS = 7;

function StartVacation({ left }: { left: number }): ReactNode {
  const t = useWords();
  if (left === 0) return <p>{t("account:vacation.noneLeft")}</p>;
  return (
    <Form
      submit={t("account:vacation.start")}
      look="secondary"
      action={(field) => api.settings.startVacation.mutate({ days: Number(field("days")) })}
    >
      <Field
        label={t("account:vacation.days")}
        name="days"
        type="number"
        min={1}
        max={left}
        defaultValue={Math.min(USUAL_DAYS, left)}
        hint={t("account:vacation.hint", { left })}
      />
    </Form>
  );
}

export function Vacation({ until }: { until: string | null }): ReactNode {
  const t = useWords();
  const daysLeft = useQuery(useTRPC().settings.vacationDaysLeft.queryOptions());
  if (!until) return <Loaded query={daysLeft}>{(left) => <StartVacation key={left} left={left} />}</Loaded>;
  return (
    <Form submit={t("account:vacation.end")} look="secondary" action={() => api.settings.endVacation.mutate()}>
      <p>{t.rich("account:vacation.until", { time: () => <LocalTime at={until} /> })}</p>
    </Form>
  );
}
