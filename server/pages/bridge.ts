import type { Credentials } from "@/server/accounts/authenticate";
import type { AppRouter } from "@/server/api/router";

export type Api = ReturnType<AppRouter["createCaller"]>;

/**
 * What pages get from the running server. Next.js bundles its own copy of whatever a page imports, so the services
 * and their one database pool are handed over through `globalThis`, and this file imports nothing but types.
 */
export interface Bridge {
  readonly auth: {
    readonly secret: string;
    readonly cookieName: string;
    readonly csrfCookieName: string;
    readonly sessionSeconds: number;
    /** Null if the ticket is no good. */
    startSession(ticket: string, headers: Headers): Promise<string | null>;
    endSession(id: string): Promise<void>;
  };
  api(credentials: Credentials): Api;
}

const shared = globalThis as { afterimageBridge?: Bridge };

export function offerBridge(bridge: Bridge): void {
  shared.afterimageBridge = bridge;
}

export function bridge(): Bridge {
  if (!shared.afterimageBridge) throw new Error("These pages run inside `afterimage serve`, not `next start`.");
  return shared.afterimageBridge;
}
