import { useEffect, useRef } from "react";

/** Browsers limit how often a page may rewrite its address. */
const SHORTEST_GAP_MS = 350;

/** Keeps the address's query at `search`, so that a reload, a copied link and Back all lead to what was shown. */
export function useAddress(search: string): void {
  const written = useRef({ search, at: -Infinity });
  useEffect(() => {
    const { pathname } = location;
    function write(): void {
      if (written.current.search === search || location.pathname !== pathname) return;
      written.current = { search, at: performance.now() };
      // Next.js learns of the new address only if it is given no state of its own.
      history.replaceState(null, "", search);
    }
    const timer = setTimeout(write, written.current.at + SHORTEST_GAP_MS - performance.now());
    // A click may lead away before the timer fires.
    document.addEventListener("click", write, true);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("click", write, true);
    };
  }, [search]);
}
