import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { SignUpForm } from "@/components/account/sign-up-form";
import { Panel } from "@/components/ui/panel";
import { withWords } from "@/components/words/page-words";
import { safeDestination } from "@/server/accounts/destination";
import { currentAccount } from "@/server/pages/api";
import type { SearchProps } from "../page-props";

export const metadata: Metadata = { title: "Create an account" };

async function SignUpPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const next = safeDestination((await searchParams).next);
  if ((await currentAccount())?.isGuest === false) redirect(next);
  return (
    <Panel title="Create an account">
      <SignUpForm next={next} />
    </Panel>
  );
}

export default withWords("sign-up/page", SignUpPage);
