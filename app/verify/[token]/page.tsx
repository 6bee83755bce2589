import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { VerifyForm } from "@/components/account/verify-form";
import { DeadLink, Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { currentAccount, lookUp } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("account:verify.title") };
}

async function VerifyPage({ params }: TokenProps): Promise<ReactNode> {
  const t = await getWords();
  const { token } = await params;
  const owner = await lookUp((api) => api.account.linkOwner({ purpose: "verify", token }));
  if (!owner.found) {
    const account = await currentAccount();
    // Somebody who opens their link a second time needs no new one.
    if (account?.verified && !account.nextEmail) redirect("/verify");
    return <DeadLink reason={owner.reason} renewAt="/account" />;
  }
  return (
    <Panel title={t("account:verify.title")}>
      <VerifyForm token={token} owner={owner.value} />
    </Panel>
  );
}

export default withWords("verify/[token]/page", VerifyPage);
