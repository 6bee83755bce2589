import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SignInForm } from "@/components/account/sign-in-form";
import { Panel } from "@/components/ui/panel";
import { withWords } from "@/components/words/page-words";
import { safeDestination } from "@/server/accounts/destination";
import { currentAccount } from "@/server/pages/api";
import type { SearchProps } from "../page-props";

export const metadata: Metadata = { title: "Sign in" };

async function SignInPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const next = safeDestination((await searchParams).next);
  if ((await currentAccount())?.isGuest === false) redirect(next);
  return (
    <Panel title="Sign in">
      <SignInForm next={next} />
    </Panel>
  );
}

export default withWords("sign-in/page", SignInPage);
