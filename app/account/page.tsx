import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountSettings } from "@/components/account/account-settings";
import { GuestSettings } from "@/components/account/guest-settings";
import { RecentSignInProvider } from "@/components/sign-in/recent-sign-in";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { requireAccount } from "@/server/pages/api";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t("account:page.title") };
}

async function AccountPage(): Promise<ReactNode> {
  const account = await requireAccount("/account");
  return account.isGuest ? (
    <GuestSettings account={account} />
  ) : (
    <RecentSignInProvider account={account}>
      <AccountSettings account={account} />
    </RecentSignInProvider>
  );
}

export default withWords("account/page", AccountPage);
