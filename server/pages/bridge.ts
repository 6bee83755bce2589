import type { Catalogue } from "@/messages/translator";
import type { IdentityAdapter } from "@/server/accounts/providers/adapter";
import type { ProviderOutcome, ProviderReturn } from "@/server/accounts/providers/provider-sign-in";
import type { AppRouter } from "@/server/api/router";
import type { ProviderSettings } from "@/server/platform/provider-settings";

export type Api = ReturnType<AppRouter["createCaller"]>;

/** What next-auth needs. */
export interface AuthBridge {
  readonly secret: string;
  readonly cookieNames: Readonly<
    Record<"sessionToken" | "csrfToken" | "callbackUrl" | "pkceCodeVerifier" | "state" | "nonce", string>
  >;
  readonly sessionSeconds: number;
  readonly providers: readonly ProviderSettings[];
  readonly adapter: IdentityAdapter;
  /** Null if the ticket is no good. */
  startSession(ticket: string, headers: Headers): Promise<string | null>;
  signInWithProvider(
    identity: ProviderReturn["identity"],
    profile: unknown,
    headers: Headers,
  ): Promise<ProviderOutcome>;
  endSession(id: string): Promise<void>;
  logFailure(error: Error): void;
}

/**
 * What pages get from the running server. Next.js bundles its own copy of whatever a page imports, so the services
 * and their one database pool are handed over through `globalThis`, and this file imports nothing but types.
 */
export interface Bridge {
  readonly auth: AuthBridge;
  /** `language` is the visitor's stored choice, which goes before what their browser asks for. */
  api(sent: Headers, language: string | null): Api;
  catalogue(sent: Headers, language: string | null): Catalogue;
}

const shared = globalThis as { afterimageBridge?: Bridge };

export function offerBridge(bridge: Bridge): void {
  shared.afterimageBridge = bridge;
}

export function bridge(): Bridge {
  if (!shared.afterimageBridge) throw new Error("These pages run inside `afterimage serve`, not `next start`.");
  return shared.afterimageBridge;
}
