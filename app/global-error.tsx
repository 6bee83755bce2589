"use client";

import "./globals.css";
import type { ReactNode } from "react";
import ErrorPage from "./error";

/** For when the layout itself fails, as it does while the database is away. */
export default function GlobalError(): ReactNode {
  return (
    <html lang="en">
      <body className="p-3">
        <title>Afterimage</title>
        <ErrorPage />
      </body>
    </html>
  );
}
