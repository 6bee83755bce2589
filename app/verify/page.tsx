import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { b } from "@/components/account/strong";
import { ButtonLink } from "@/components/ui/button";
import { Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { safeDestination } from "@/server/accounts/destination";
import { requireAccount } from "@/server/pages/api";
import type { SearchProps } from "../page-props";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("account:verify.doneTitle") };
}

async function ConfirmedPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const { name, email, verified } = await requireAccount("/verify");
  if (!verified || !email) redirect("/account");
  return (
    <Panel title={t("account:verify.doneTitle")}>
      <p>{t.rich("account:verify.done", { email, name, b })}</p>
      <ButtonLink look="primary" className="w-full" href={safeDestination((await searchParams).next)} replace>
        {t("account:verify.continue")}
      </ButtonLink>
    </Panel>
  );
}

export default withWords("verify/page", ConfirmedPage);
