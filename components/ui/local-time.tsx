"use client";

import type { ReactNode } from "react";
import { useIsHydrated } from "./use-is-hydrated";

/** In the reader's own time zone, which the server does not know. */
export function LocalTime({ at }: { at: string }): ReactNode {
  const text = useIsHydrated()
    ? new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })
    : `${at.slice(0, 16).replace("T", " ")} UTC`;
  return <time dateTime={at}>{text}</time>;
}
