import { useEffect } from "react";
import { useWords } from "#words";

/** While there is unsaved work, asks before a link, Back, a reload or closing the tab would lose it. */
export function useLeaveGuard(isDirty: boolean): void {
  const question = useWords()("ui:leaveUnsaved");
  useEffect(() => {
    if (!isDirty) return;
    const { href, pathname, search } = window.location;
    const { state } = window.history;
    const leaves = (to: Pick<URL, "pathname" | "search">): boolean => to.pathname !== pathname || to.search !== search;
    const stop = new AbortController();
    // In the capture phase, to be ahead of the router.
    const first = { capture: true, signal: stop.signal };

    function staysAfterAsking(event: Event): boolean {
      if (window.confirm(question)) {
        stop.abort();
        return false;
      }
      event.preventDefault();
      event.stopImmediatePropagation();
      return true;
    }
    function onClick(event: MouseEvent): void {
      const link = event.target instanceof Element && event.target.closest("a[href]");
      const opensElsewhere = event.metaKey || event.ctrlKey || event.shiftKey;
      if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute("download") || opensElsewhere)
        return;
      if (leaves(link)) staysAfterAsking(event);
    }
    function onBack(event: Event): void {
      // Back cannot be cancelled, only undone.
      if (leaves(window.location) && staysAfterAsking(event)) window.history.pushState(state, "", href);
    }

    window.addEventListener("click", onClick, first);
    window.addEventListener("popstate", onBack, first);
    window.addEventListener("beforeunload", (event) => event.preventDefault(), first);
    return () => stop.abort();
  }, [isDirty, question]);
}
