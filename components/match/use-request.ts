import { useEffect, useEffectEvent, useState } from "react";

const RETRY_MS = 2000;

/** Makes a request for each new `key`, and repeats it until it works or the key changes. True while it is failing. */
export function useRequest(key: string | number | null, request: () => Promise<unknown>): boolean {
  const [failedKey, setFailedKey] = useState<typeof key>(null);
  const send = useEffectEvent(request);
  useEffect(() => {
    if (key === null) return;
    let isWanted = true;
    let retry: number | undefined;
    function attempt(): void {
      send().then(
        () => setFailedKey(null),
        () => {
          if (!isWanted) return;
          setFailedKey(key);
          retry = window.setTimeout(attempt, RETRY_MS);
        },
      );
    }
    attempt();
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [key]);
  return key !== null && key === failedKey;
}
