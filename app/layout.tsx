import { Languages } from "lucide-react";
import { cookies } from "next/headers";
import { SeatWarnings } from "@/components/seats/seat-warnings";
import { FreshAfterBack } from "@/components/shell/fresh-after-back";
import { LanguageSwitch } from "@/components/shell/language-switch";
import { Shell } from "@/components/shell/shell";
import { ThemeSwitch } from "@/components/shell/theme-switch";
import { PAGE_COLOURS, readTheme, THEME_COOKIE, type Theme } from "@/components/shell/themes";
import { getWords } from "@/components/words/on-server";
import { PageWords } from "@/components/words/page-words";
import { LANGUAGE_COOKIE, LANGUAGES } from "@/messages/locales";
import "./globals.css";
import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { SiteHeader } from "@/components/shell/site-header";
import { api, currentAccount } from "@/server/pages/api";

// Preloaded, with fallbacks of the same measure, so that no text shifts as they arrive.
const sans = localFont({
  src: "../node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2",
  weight: "200 1000",
  variable: "--font-nunito",
});
const display = localFont({
  src: "../node_modules/@fontsource/fredoka/files/fredoka-latin-600-normal.woff2",
  // It is used in one weight only, which is half the size of them all.
  weight: "600",
  variable: "--font-fredoka",
});

export async function generateMetadata(): Promise<Metadata> {
  const t = await getWords();
  const name = t("shell:name");
  return {
    metadataBase: new URL((await (await api()).mail.reach()).url),
    title: { default: name, template: `%s · ${name}` },
    description: t("shell:description"),
    openGraph: { siteName: name, images: "/preview.png" },
    twitter: { card: "summary_large_image" },
    icons: { icon: "/icon.svg", apple: "/icon-192.png" },
  };
}

const chosenTheme = async (): Promise<Theme> => readTheme((await cookies()).get(THEME_COOKIE)?.value);

export async function generateViewport(): Promise<Viewport> {
  const theme = await chosenTheme();
  if (theme !== "system") return { themeColor: PAGE_COLOURS[theme] };
  return {
    themeColor: Object.entries(PAGE_COLOURS).map(([scheme, color]) => ({
      media: `(prefers-color-scheme: ${scheme})`,
      color,
    })),
  };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const account = await currentAccount();
  const theme = await chosenTheme();
  return (
    <html lang={(await getWords()).language} data-theme={theme} className={`${sans.variable} ${display.variable}`}>
      <body>
        <PageWords page="layout">
          <Shell account={account} now={await (await api()).site.now()}>
            <div className="min-h-dvh">
              <SiteHeader account={account} />
              <main id="main" className="mx-auto w-full max-w-5xl px-3 pb-10 sm:px-6">
                {account?.isGuest && <SeatWarnings />}
                <FreshAfterBack>{children}</FreshAfterBack>
              </main>
            </div>
            <footer className="mx-auto flex max-w-5xl flex-wrap justify-end gap-4 px-3 pb-4 text-sm text-muted sm:px-6">
              <LanguageSwitch
                languages={Object.entries(LANGUAGES).map(([code, { name }]) => [code, name])}
                cookie={LANGUAGE_COOKIE}
                icon={<Languages aria-hidden className="size-5" />}
              />
              <ThemeSwitch theme={theme} />
            </footer>
          </Shell>
        </PageWords>
      </body>
    </html>
  );
}
