import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FirstAdminForm } from "@/components/account/link-forms";
import { SignUpForm } from "@/components/account/sign-up-form";
import { Panel } from "@/components/ui/panel";
import { withWords } from "@/components/words/page-words";
import { currentAccount } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export const metadata: Metadata = { title: "Become the admin" };

async function FirstAdminPage({ params }: TokenProps): Promise<ReactNode> {
  const { token } = await params;
  const account = await currentAccount();
  return (
    <Panel title="Become the admin">
      {account ? (
        <FirstAdminForm token={token} name={account.name} />
      ) : (
        <>
          <p>First, create the account that will run this site.</p>
          <SignUpForm next={`/first-admin/${token}`} />
        </>
      )}
    </Panel>
  );
}

export default withWords("first-admin/[token]/page", FirstAdminPage);
