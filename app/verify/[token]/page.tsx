import type { Metadata } from "next";
import type { ReactNode } from "react";
import { VerifyForm } from "@/components/account/link-forms";
import { DeadLink, Panel } from "@/components/ui/panel";
import { withWords } from "@/components/words/page-words";
import { lookUp } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export const metadata: Metadata = { title: "Confirm your address" };

async function VerifyPage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params;
  const owner = await lookUp((api) => api.account.linkOwner({ purpose: "verify", token }));
  if (!owner.found) return <DeadLink reason={owner.reason} renewAt="/account" />;
  return (
    <Panel title="Confirm your address">
      <VerifyForm token={token} {...owner.value} />
    </Panel>
  );
}

export default withWords("verify/[token]/page", VerifyPage);
