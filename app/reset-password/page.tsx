import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RequestLinkForm } from "@/components/account/request-link-form";
import { Panel } from "@/components/ui/panel";
import { withWords } from "@/components/words/page-words";
import { safeDestination } from "@/server/accounts/destination";
import type { SearchProps } from "../page-props";

export const metadata: Metadata = { title: "Reset your password" };

async function RequestResetPage({ searchParams }: SearchProps): Promise<ReactNode> {
  return (
    <Panel title="Reset your password">
      <p>We will email you a link to choose a new one.</p>
      <RequestLinkForm purpose="reset" next={safeDestination((await searchParams).next)} />
    </Panel>
  );
}

export default withWords("reset-password/page", RequestResetPage);
