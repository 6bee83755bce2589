import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SignInForm } from "@/components/account/sign-in-form";
import { Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { safeDestination } from "@/server/accounts/destination";
import { api, currentAccount } from "@/server/pages/api";
import type { SearchProps } from "../page-props";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("account:signIn.title") };
}

async function SignInPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const query = await searchParams;
  // next-auth comes here when a provider answers with a refusal.
  if (query.error === "OAuthCallbackError") redirect("/sign-in/failed?error=refused");
  const next = safeDestination(query.next);
  if ((await currentAccount())?.isGuest === false) redirect(next);
  const { isOpen } = await (await api()).account.registration();
  return (
    <Panel title={t("account:signIn.title")}>
      <SignInForm next={next} isRegistrationOpen={isOpen} />
    </Panel>
  );
}

export default withWords("sign-in/page", SignInPage);
