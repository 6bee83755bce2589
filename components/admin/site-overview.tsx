"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Overview } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { Field } from "../ui/field";
import { Figures } from "../ui/figures";
import { Form } from "../ui/form";
import { Loaded } from "../ui/loaded";
import { Notice } from "../ui/notice";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";
import { ReportList } from "./report-list";

function SetUp({ overview: { checklist, counts, isRegistrationOpen } }: { overview: Overview }): ReactNode {
  const t = useWords();
  return (
    <Section title={t("site-admin:setUp.title")}>
      {checklist.map(({ title, isDone, text }) => (
        <Notice key={title} tone={isDone ? "good" : "warn"}>
          <p>{t.rich("site-admin:setUp.item", { title, text, b: (inside) => <strong>{inside}</strong> })}</p>
        </Notice>
      ))}
      <Figures
        figures={[
          [t("site-admin:setUp.accounts"), counts.accounts],
          [t("site-admin:setUp.playing"), counts.playing],
          [
            t("site-admin:registration.title"),
            isRegistrationOpen ? t("site-admin:registration.isOpen") : t("site-admin:registration.isClosed"),
          ],
        ]}
      />
      <div className="flex flex-wrap gap-2">
        <ActionButton action={() => api.admin.setRegistration.mutate({ isOpen: !isRegistrationOpen })}>
          {isRegistrationOpen ? t("site-admin:registration.close") : t("site-admin:registration.open")}
        </ActionButton>
        {!isRegistrationOpen && <ButtonLink href="/admin/users">{t("site-admin:addUser.title")}</ButtonLink>}
      </div>
    </Section>
  );
}

function Matches({ brokenMatches }: Pick<Overview, "brokenMatches">): ReactNode {
  const t = useWords();
  async function cancel(id: string): Promise<string> {
    await api.admin.cancelMatch.mutate({ id });
    return t("site-admin:matches.cancelled");
  }
  return (
    <Section title={t("site-admin:matches.title")}>
      <Rows empty={t("site-admin:matches.noneBroken")}>
        {brokenMatches.map((id) => (
          <Row key={id} title={id} note={t("site-admin:matches.broken")}>
            <ActionButton look="danger" action={() => cancel(id)}>
              {t("site-admin:matches.cancelBroken")}
            </ActionButton>
          </Row>
        ))}
      </Rows>
      <Form submit={t("site-admin:matches.cancel")} look="danger" action={(field) => cancel(field("match"))} clears>
        <Field label={t("site-admin:matches.which")} name="match" hint={t("site-admin:matches.cancelHint")} />
      </Form>
    </Section>
  );
}

export function SiteOverview(): ReactNode {
  const query = useQuery(useTRPC().admin.overview.queryOptions());
  return (
    <Loaded query={query}>
      {(overview) => (
        <div className="grid items-start gap-4 md:grid-cols-2">
          <SetUp overview={overview} />
          <div className="min-w-0 space-y-4">
            <ReportList reports={overview.reports} />
            <Matches brokenMatches={overview.brokenMatches} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
