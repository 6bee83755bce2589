import { useCallback, useLayoutEffect, useRef } from "react";

/** One function that always calls the latest `callback`, so that a `memo` component can take it. Only for events. */
export function useStableCallback<Args extends unknown[]>(callback: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(callback);
  useLayoutEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args) => latest.current(...args), []);
}
