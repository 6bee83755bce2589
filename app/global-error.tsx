"use client";

import { useWords } from "#words";
import "./globals.css";
import { type ReactNode, useEffect, useState } from "react";
import { WordsProvider } from "@/components/words/in-browser";
import ErrorPage from "./error";

function Document(): ReactNode {
  const t = useWords();
  return (
    <html lang={t.language}>
      <body className="p-3">
        <title>{t("shell:name")}</title>
        <ErrorPage />
      </body>
    </html>
  );
}

/** For when the layout itself fails. Every page downloads this, so only English comes with it. */
export default function GlobalError(): ReactNode {
  const { locale } = useWords();
  const [catalogue, setCatalogue] = useState({ locale, json: "{}" });
  useEffect(() => {
    import("@/components/words/without-layout").then(
      ({ guessCatalogue }) => setCatalogue(guessCatalogue()),
      () => {},
    );
  }, []);
  return (
    <WordsProvider {...catalogue}>
      <Document />
    </WordsProvider>
  );
}
