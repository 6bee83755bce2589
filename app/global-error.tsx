"use client";

import { useWords } from "#words";
import "./globals.css";
import type { ReactNode } from "react";
import ErrorPage from "./error";

/** For when the layout itself fails, as it does while the database is away. */
export default function GlobalError(): ReactNode {
  const t = useWords();
  return (
    <html lang="en">
      <body className="p-3">
        <title>{t("shell:name")}</title>
        <ErrorPage />
      </body>
    </html>
  );
}
