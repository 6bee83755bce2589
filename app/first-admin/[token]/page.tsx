import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { FirstAdminForm } from "@/components/account/first-admin-form";
import { SignUpForm } from "@/components/account/sign-up-form";
import { DeadEnd, Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { currentAccount, lookUp } from "@/server/pages/api";
import type { TokenProps } from "../../page-props";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("account:firstAdmin.title") };
}

async function FirstAdminPage({ params }: TokenProps): Promise<ReactNode> {
  const t = await getWords();
  const { token } = await params;
  const account = await currentAccount();
  // The link that confirms the first admin's address leads back here.
  if (account?.isAdmin) redirect("/admin");
  const link = await lookUp((api) => api.account.checkFirstAdminLink({ token }));
  if (!link.found) return <DeadEnd title={t("ui:deadLink.title")} reason={link.reason} />;
  return (
    <Panel title={t("account:firstAdmin.title")}>
      {account && !account.isGuest ? (
        <FirstAdminForm token={token} name={account.name} />
      ) : (
        <>
          <p>{t("account:firstAdmin.signUpFirst")}</p>
          <SignUpForm next={`/first-admin/${token}`} />
        </>
      )}
    </Panel>
  );
}

export default withWords("first-admin/[token]/page", FirstAdminPage);
