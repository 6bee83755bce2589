import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ResetPasswordForm } from "@/components/account/link-forms";
import { DeadLink, Panel } from "@/components/ui/panel";
import { withWords } from "@/components/words/page-words";
import { lookUp } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export const metadata: Metadata = { title: "Choose a password" };

async function ResetPasswordPage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params;
  const owner = await lookUp((api) => api.account.linkOwner({ purpose: "reset", token }));
  if (!owner.found) return <DeadLink reason={owner.reason} renewAt="/reset-password" />;
  return (
    <Panel title="Choose a password">
      <ResetPasswordForm token={token} name={owner.value.name} />
    </Panel>
  );
}

export default withWords("reset-password/[token]/page", ResetPasswordPage);
