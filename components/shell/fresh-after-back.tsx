"use client";

import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState, useTransition } from "react";
import { Waiting } from "../ui/loaded";

const here = (): string => window.location.pathname + window.location.search;

/** Next.js answers Back and Forward with the page as it once was. This shows none of that, and loads the page anew. */
export function FreshAfterBack({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const [traversals, setTraversals] = useState(0);
  const [loaded, setLoaded] = useState(0);
  const [, startTransition] = useTransition();

  const shown = useRef("");
  // These two bring a render whenever the address changes.
  usePathname();
  useSearchParams();
  useEffect(() => {
    shown.current = here();
  });

  useEffect(() => {
    const stop = new AbortController();
    // A jump within the page is no traversal.
    window.addEventListener("popstate", () => here() !== shown.current && setTraversals((count) => count + 1), stop);
    window.addEventListener("pageshow", ({ persisted }) => persisted && window.location.reload(), stop);
    return () => stop.abort();
  }, []);

  useEffect(() => {
    if (traversals === 0) return;
    // One transition, so that the page appears only together with its new data.
    startTransition(() => {
      router.refresh();
      setLoaded(traversals);
    });
  }, [traversals, router]);

  if (loaded === traversals) return children;
  // Tall enough for the browser to scroll to where the reader was.
  return (
    <div className="h-[2000vh] *:sticky *:top-16">
      <Waiting />
    </div>
  );
}
