import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignInLinkForm } from "@/components/account/link-forms";
import { DeadLink, Panel } from "@/components/ui/panel";
import { withWords } from "@/components/words/page-words";
import { currentAccount, lookUp } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export const metadata: Metadata = { title: "Sign in" };

async function SignInLinkPage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params;
  const offer = await lookUp((api) => api.account.signInOffer({ token }));
  if (!offer.found) return <DeadLink reason={offer.reason} renewAt="/sign-in" />;
  return (
    <Panel title="Welcome">
      <SignInLinkForm token={token} offer={offer.value} signedInAs={(await currentAccount())?.name} />
    </Panel>
  );
}

export default withWords("sign-in/[token]/page", SignInLinkPage);
