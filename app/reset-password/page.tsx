import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RequestLinkForm } from "@/components/account/request-link-form";
import { Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { safeDestination } from "@/server/accounts/destination";
import type { SearchProps } from "../page-props";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("account:reset.requestTitle") };
}

async function RequestResetPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  return (
    <Panel title={t("account:reset.requestTitle")}>
      <p>{t("account:reset.requestHelp")}</p>
      <RequestLinkForm purpose="reset" next={safeDestination((await searchParams).next)} />
    </Panel>
  );
}

export default withWords("reset-password/page", RequestResetPage);
