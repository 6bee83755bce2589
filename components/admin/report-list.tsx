"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Overview } from "@/server/api/types";
import { api } from "../api/client";
import { useAccount } from "../api/provider";
import { ActionButton } from "../ui/action-button";
import { ButtonLink } from "../ui/button";
import { LocalTime } from "../ui/local-time";
import { Row, Rows } from "../ui/rows";
import { Section } from "../ui/section";
import { publicPath } from "../workshop/paths";
import { SuspendButton } from "./suspend-button";

function Report({ report }: { report: Overview["reports"][number] }): ReactNode {
  const t = useWords();
  const yourId = useAccount()?.id;
  const { id, by, about, aboutId, isSuspended, reason, quotes, variantId, createdAt } = report;
  return (
    <Row
      title={
        by === null ? t("site-admin:reports.byFormerPlayer", { about }) : t("site-admin:reports.by", { about, by })
      }
      note={
        <>
          <p>
            <LocalTime at={createdAt} />
          </p>
          <p className="text-ink">{reason}</p>
          {quotes.map((quote, index) => (
            <p key={index}>{t("site-admin:reports.quote", { quote })}</p>
          ))}
          {isSuspended && <p className="font-bold">{t("site-admin:reports.suspended", { about })}</p>}
          {aboutId === null && <p className="font-bold">{t("site-admin:reports.deleted")}</p>}
        </>
      }
    >
      <div className="flex flex-wrap gap-2">
        {variantId && (
          <ButtonLink prefetch={false} href={publicPath(variantId)}>
            {t("workshop:admin.see")}
          </ButtonLink>
        )}
        {aboutId !== null && aboutId !== yourId && !isSuspended && <SuspendButton id={aboutId} name={about} />}
        <ActionButton action={() => api.admin.closeReport.mutate({ id })}>{t("site-admin:reports.close")}</ActionButton>
      </div>
    </Row>
  );
}

export function ReportList({ reports }: Pick<Overview, "reports">): ReactNode {
  const t = useWords();
  return (
    <Section title={t("site-admin:reports.title")}>
      <Rows empty={t("site-admin:reports.none")}>
        {reports.map((report) => (
          <Report key={report.id} report={report} />
        ))}
      </Rows>
    </Section>
  );
}
