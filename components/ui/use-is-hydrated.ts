import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** False on the server, and until the page's scripts have taken over. */
export const useIsHydrated = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
