"use client";

import { useEffect } from "react";
import { api } from "./client";
import { useRefresh } from "./refresh";

const EVERY_MS = 15_000;

/** Loads the page's data again now and then while somebody is looking, since others change it. */
export function KeepFresh(): null {
  const refresh = useRefresh();
  useEffect(() => {
    // If a refresh fails, Next.js leaves the page. So the server is asked something first.
    const timer = setInterval(() => document.hidden || api.site.now.query().then(refresh, () => {}), EVERY_MS);
    return () => clearInterval(timer);
  }, [refresh]);
  return null;
}
