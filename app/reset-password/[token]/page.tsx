import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ResetPasswordForm } from "@/components/account/reset-password-form";
import { DeadLink, Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { lookUp } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("account:reset.title") };
}

async function ResetPasswordPage({ params }: TokenProps): Promise<ReactNode> {
  const t = await getWords();
  const { token } = await params;
  const owner = await lookUp((api) => api.account.linkOwner({ purpose: "reset", token }));
  if (!owner.found) return <DeadLink reason={owner.reason} renewAt="/reset-password" />;
  return (
    <Panel title={t("account:reset.title")}>
      <ResetPasswordForm token={token} owner={owner.value} />
    </Panel>
  );
}

export default withWords("reset-password/[token]/page", ResetPasswordPage);
