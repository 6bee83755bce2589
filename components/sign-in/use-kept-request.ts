import { useEffect, useState } from "react";
import type { TransferRequest } from "@/server/api/types";

interface KeptRequest {
  readonly request: TransferRequest | null;
  keep(request: TransferRequest | null): void;
  /** The next page load starts afresh. This page stays as it is. */
  forget(): void;
}

/** Where storage is forbidden, a request lasts for the page. */
function tryStorage(use: (storage: Storage) => void): void {
  try {
    use(sessionStorage);
  } catch {}
}

/**
 * The request that this tab is waiting on. A code can be used only once, and a phone may reload the page while its
 * owner approves in another app. A page that was opened with another code starts afresh.
 */
export function useKeptRequest(scanned: string): KeptRequest {
  const key = `transfer-request ${scanned}`;
  const [request, setRequest] = useState<TransferRequest | null>(null);
  useEffect(() => tryStorage((storage) => setRequest(JSON.parse(storage.getItem(key) ?? "null"))), [key]);
  return {
    request,
    keep(next) {
      setRequest(next);
      tryStorage((storage) => storage.setItem(key, JSON.stringify(next)));
    },
    forget: () => tryStorage((storage) => storage.removeItem(key)),
  };
}
