import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SignInLinkForm } from "@/components/account/sign-in-link-form";
import { DeadLink, Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { lookUp } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("account:signIn.title") };
}

async function SignInLinkPage({ params }: TokenProps): Promise<ReactNode> {
  const t = await getWords();
  const { token } = await params;
  const offer = await lookUp((api) => api.account.signInOffer({ token }));
  if (!offer.found) return <DeadLink reason={offer.reason} renewAt="/sign-in" />;
  return (
    <Panel title={t("account:signInLink.title")}>
      <SignInLinkForm token={token} offer={offer.value} />
    </Panel>
  );
}

export default withWords("sign-in/[token]/page", SignInLinkPage);
