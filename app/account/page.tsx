import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AccountSettings } from "@/components/account/account-settings";
import { withWords } from "@/components/words/page-words";
import { requireAccount } from "@/server/pages/api";

export const metadata: Metadata = { title: "Your account" };

async function AccountPage(): Promise<ReactNode> {
  const account = await requireAccount("/account");
  return account.isGuest ? redirect("/sign-up") : <AccountSettings account={account} />;
}

export default withWords("account/page", AccountPage);
