import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountSettings } from "@/components/account/account-settings";
import { requireAccount } from "@/server/pages/api";

export const metadata: Metadata = { title: "Your account" };

export default async function AccountPage(): Promise<ReactNode> {
  return <AccountSettings account={await requireAccount("/account")} />;
}
