import "@fontsource-variable/fredoka";
import "@fontsource-variable/nunito";
import "./globals.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ApiProvider } from "@/components/api/provider";
import { SiteHeader } from "@/components/shell/site-header";
import { currentAccount } from "@/server/pages/api";

export const metadata: Metadata = {
  title: { default: "Afterimage", template: "%s · Afterimage" },
  description: "Memory games to play with friends who are not online at the same time.",
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const account = await currentAccount();
  return (
    <html lang="en">
      <body className="min-h-dvh">
        <SiteHeader account={account} />
        <main id="main" className="mx-auto w-full max-w-5xl px-3 pb-10 sm:px-6">
          <ApiProvider account={account}>{children}</ApiProvider>
        </main>
      </body>
    </html>
  );
}
