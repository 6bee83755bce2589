import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AllRuns } from "@/components/lab/run-list";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/section";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { requireAccount } from "@/server/pages/api";
import { LAB_QUOTAS } from "@/server/workshop/lab/quotas";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("lab-page:runs.yours") };
}

async function LabRunsPage(): Promise<ReactNode> {
  await requireAccount("/lab");
  const t = await getWords();
  return (
    <Page title={t("lab-page:runs.yours")} aside={<ButtonLink href="/workshop">{t("lab-page:toWorkshop")}</ButtonLink>}>
      <div className="card space-y-3">
        <AllRuns />
        <p className="text-sm text-muted">
          {t("lab-page:runs.kept", { kept: LAB_QUOTAS.kept, days: LAB_QUOTAS.days })}
        </p>
        <a href="/api/download/lab-runs.json" download className="link inline-block py-2">
          {t("lab-page:runs.download")}
        </a>
      </div>
    </Page>
  );
}

export default withWords("lab/page", LabRunsPage);
