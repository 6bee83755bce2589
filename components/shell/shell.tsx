"use client";

import { type ReactNode, useEffect } from "react";
import type { AccountView } from "@/server/api/types";
import { ApiProvider } from "../api/provider";
import { ServerClock } from "../ui/server-clock";
import { Freshness } from "./freshness";
import { guardAgainstTranslators } from "./translator-guard";

interface ShellProps {
  readonly account: AccountView | null;
  readonly now: string;
  readonly children: ReactNode;
}

/** What every page can count on in the browser. */
export function Shell({ account, now, children }: ShellProps): ReactNode {
  useEffect(() => {
    guardAgainstTranslators();
    // Browser tests wait for this before they press anything.
    document.documentElement.dataset.hydrated = "";
  }, []);
  return (
    <ApiProvider account={account}>
      <ServerClock now={now}>
        <Freshness>{children}</Freshness>
      </ServerClock>
    </ApiProvider>
  );
}
