"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { useIsHydrated } from "./use-is-hydrated";

/** The browser's own variety of the page's language, such as en-US, since people know their own way with dates best. */
const regional = (locale: string): string =>
  navigator.languages.find((tag) => tag.split("-")[0] === locale.split("-")[0]) ?? locale;

/** In the reader's own time zone, which the server does not know. */
export function LocalTime({ at }: { at: string }): ReactNode {
  const t = useWords();
  const text = useIsHydrated()
    ? new Date(at).toLocaleString(regional(t.locale), { dateStyle: "medium", timeStyle: "short" })
    : `${at.slice(0, 16).replace("T", " ")} UTC`;
  return <time dateTime={at}>{text}</time>;
}
