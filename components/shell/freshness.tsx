"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { api } from "../api/client";
import { errorCode } from "../api/errors";
import { type Refresher, RefresherContext } from "../api/refresh";
import { noteServerTime } from "../ui/server-clock";

/**
 * One rule for every page: whenever what it shows may have changed out of its sight, it is loaded again. That is after
 * a save, on return to the tab, on coming back online, and when the sign-in turns out to have ended. For Back, see
 * `FreshAfterBack`.
 */
export function Freshness({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const queries = useQueryClient();
  const holds = useRef(0);
  const refresher = useMemo<Refresher>(
    () => ({
      refresh() {
        void queries.invalidateQueries();
        if (holds.current === 0) router.refresh();
      },
      hold() {
        holds.current++;
        return () => holds.current--;
      },
    }),
    [router, queries],
  );

  useEffect(() => {
    let isChecking = false;
    // If a refresh fails, Next.js leaves the page for the browser's error page. So the server is asked something first.
    function onReturn(): void {
      if (isChecking || document.visibilityState === "hidden") return;
      isChecking = true;
      api.site.now
        .query()
        .then(
          (now) => {
            noteServerTime(now);
            refresher.refresh();
          },
          () => {},
        )
        .finally(() => {
          isChecking = false;
        });
    }
    const stop = new AbortController();
    document.addEventListener("visibilitychange", onReturn, stop);
    window.addEventListener("focus", onReturn, stop);
    window.addEventListener("online", onReturn, stop);
    // The queries are left alone, since they would only be refused again.
    const unsubscribe = queries.getQueryCache().subscribe((event) => {
      const isRefused = event.type === "updated" && event.action.type === "error";
      if (isRefused && errorCode(event.query.state.error) === "UNAUTHORIZED" && holds.current === 0) router.refresh();
    });
    return () => {
      stop.abort();
      unsubscribe();
    };
  }, [refresher, router, queries]);

  return <RefresherContext value={refresher}>{children}</RefresherContext>;
}
