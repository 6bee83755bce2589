"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Overview } from "@/server/api/types";
import { api } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Field } from "../ui/field";
import { Figures } from "../ui/figures";
import { Form } from "../ui/form";
import { Loaded } from "../ui/loaded";
import { Notice } from "../ui/notice";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";

const { admin } = api;

interface PartProps {
  readonly overview: Overview;
  refresh(): Promise<unknown>;
}

function SetUp({ overview: { checklist, counts, isRegistrationOpen }, refresh }: PartProps): ReactNode {
  return (
    <Section title="Set-up">
      {checklist.map(({ title, isDone, text }) => (
        <Notice key={title} tone={isDone ? "good" : "warn"}>
          <p>
            <strong>{title}.</strong> {text}
          </p>
        </Notice>
      ))}
      <Figures
        figures={[
          ["Accounts", counts.accounts],
          ["Running matches", counts.playing],
          ["Registration", isRegistrationOpen ? "Open" : "Closed"],
        ]}
      />
      <div className="flex flex-wrap gap-2">
        <ActionButton action={() => admin.setRegistration.mutate({ isOpen: !isRegistrationOpen }).then(refresh)}>
          {isRegistrationOpen ? "Close" : "Open"} registration
        </ActionButton>
      </div>
    </Section>
  );
}

function Reports({ overview, refresh }: PartProps): ReactNode {
  return (
    <Section title="Reports">
      <Rows empty="Nobody has been reported.">
        {overview.reports.map(({ id, by, about, aboutId, reason, quotes }) => (
          <Row
            key={id}
            title={`${about}, reported by ${by ?? "a former player"}`}
            note={[reason, ...quotes.map((quote) => `“${quote}”`)].map((line, index) => <p key={index}>{line}</p>)}
          >
            <ActionButton
              look="danger"
              action={() =>
                admin.changeUser.mutate({ id: aboutId, change: "suspend" }).then(() => `${about} is suspended.`)
              }
            >
              Suspend
            </ActionButton>
            <ActionButton action={() => admin.closeReport.mutate({ id }).then(refresh)}>Close</ActionButton>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}

function Matches({ overview, refresh }: PartProps): ReactNode {
  const cancel = (id: string): Promise<string> =>
    admin.cancelMatch
      .mutate({ id })
      .then(refresh)
      .then(() => "The match is cancelled.");
  return (
    <Section title="Matches">
      <Rows empty="No match is broken.">
        {overview.brokenMatches.map((id) => (
          <Row key={id} title={id} note="It cannot be loaded or played on. The log has the cause.">
            <ActionButton look="danger" action={() => cancel(id)}>
              Cancel it
            </ActionButton>
          </Row>
        ))}
      </Rows>
      <Form submit="Cancel the match" look="danger" action={(field) => cancel(field("match"))}>
        <Field
          label="A match's address or id"
          name="match"
          hint="It ends for all its players, and counts for nobody."
        />
      </Form>
    </Section>
  );
}

export function SiteOverview(): ReactNode {
  const query = useQuery({ queryKey: ["overview"], queryFn: () => admin.overview.query() });
  const refresh = (): Promise<unknown> => query.refetch();
  return (
    <Loaded query={query}>
      {(overview) => (
        <div className="grid items-start gap-4 md:grid-cols-2">
          <SetUp overview={overview} refresh={refresh} />
          <div className="min-w-0 space-y-4">
            <Reports overview={overview} refresh={refresh} />
            <Matches overview={overview} refresh={refresh} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
