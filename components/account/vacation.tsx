"use client";

import { useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "../api/client";
import { Field } from "../ui/field";
import { Form } from "../ui/form";
import { LocalTime } from "../ui/local-time";
import { counted } from "../ui/words";

export function Vacation({ until }: { until: string | null }): ReactNode {
  const { refresh } = useRouter();
  const { data: left } = useQuery({
    queryKey: ["vacation", until],
    queryFn: () => api.settings.vacationDaysLeft.query(),
  });
  if (until) {
    return (
      <Form submit="End my vacation" look="secondary" action={() => api.settings.endVacation.mutate().then(refresh)}>
        <p>
          Your clocks stand still until <LocalTime at={until} />. Days that have not begun are given back if you end it
          early.
        </p>
      </Form>
    );
  }
  const hint = `It stops your clocks in matches of an hour a turn or more.${left === undefined ? "" : ` You have ${counted(left, "day")} left this year.`}`;
  return (
    <Form
      submit="Start my vacation"
      look="secondary"
      action={(field) => api.settings.startVacation.mutate({ days: Number(field("days")) }).then(refresh)}
    >
      <Field label="Days away" name="days" type="number" min={1} max={left} defaultValue={7} hint={hint} />
    </Form>
  );
}
