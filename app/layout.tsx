import { PageWords } from "@/components/words/page-words";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { ApiProvider } from "@/components/api/provider";
import { SiteHeader } from "@/components/shell/site-header";
import { api, currentAccount } from "@/server/pages/api";

// Preloaded, with fallbacks of the same measure, so that no text shifts as they arrive.
const sans = localFont({
  src: "../node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2",
  weight: "200 1000",
  variable: "--font-nunito",
});
const display = localFont({
  src: "../node_modules/@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2",
  weight: "300 700",
  variable: "--font-fredoka",
});

export async function generateMetadata(): Promise<Metadata> {
  return {
    metadataBase: new URL((await (await api()).mail.reach()).url),
    title: { default: "Afterimage", template: "%s · Afterimage" },
    description: "Memory games to play with friends who are not online at the same time.",
    openGraph: { siteName: "Afterimage", images: "/preview.png" },
    twitter: { card: "summary_large_image" },
    icons: { icon: "/icon.svg", apple: "/icon-192.png" },
  };
}

export const viewport: Viewport = {
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#faf6ee" },
    { media: "(prefers-color-scheme: dark)", color: "#15121f" },
  ],
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const account = await currentAccount();
  return (
    <html lang="en" className={`${sans.variable} ${display.variable}`}>
      <body className="min-h-dvh">
        <PageWords page="layout">
          <ApiProvider account={account}>
            <SiteHeader account={account} />
            <main id="main" className="mx-auto w-full max-w-5xl px-3 pb-10 sm:px-6">
              {children}
            </main>
          </ApiProvider>
        </PageWords>
      </body>
    </html>
  );
}
