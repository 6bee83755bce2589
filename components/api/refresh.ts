import { createContext, use, useEffect } from "react";

export interface Refresher {
  /** Loads the page's server data and its queries again. What has been typed stays. */
  refresh(): void;
  /** Until the returned function is called, only Back reloads the page's server data. */
  hold(): () => void;
}

/** The shell provides it; see components/shell/freshness.tsx. */
export const RefresherContext = createContext<Refresher>({ refresh: () => {}, hold: () => () => {} });

export const useRefresh = (): Refresher["refresh"] => use(RefresherContext).refresh;

/** For a page that keeps itself current, as a match does, or that cannot be loaded twice, as a used link cannot. */
export function useOwnFreshness(isHeld = true): void {
  const { hold } = use(RefresherContext);
  useEffect(() => (isHeld ? hold() : undefined), [hold, isHeld]);
}
