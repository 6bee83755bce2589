import type { IncomingMessage } from "node:http";
import { readLanguageWish } from "@/server/accounts/language";
import { identityAdapter } from "@/server/accounts/providers/adapter";
import { signInWithProvider } from "@/server/accounts/providers/provider-sign-in";
import { cookieName, readSessionId, SESSION_LIFETIME, sessionCookieName } from "@/server/accounts/session-cookie";
import { endSession, startSession } from "@/server/accounts/sessions";
import { networkOf } from "@/server/http/network";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { SECOND } from "@/server/platform/time";
import type { AuthBridge } from "./bridge";

const NETWORK_HEADER = "x-afterimage-network";

/** next-auth sees a request's headers but not its socket. Whatever the client sent under this name is overwritten. */
export function noteNetwork(site: Site, request: IncomingMessage): void {
  request.headers[NETWORK_HEADER] = networkOf(request, site.config.trustedProxies);
}

/** next-auth wraps the error that says what happened. The rest of its `cause` may hold what a provider sent. */
function unwrap(error: Error): Error {
  const { cause } = error;
  return cause instanceof Object && "err" in cause && cause.err instanceof Error ? cause.err : error;
}

export function makeAuthBridge(site: Site): AuthBridge {
  return {
    secret: site.secret,
    cookieNames: {
      sessionToken: sessionCookieName(site.url),
      csrfToken: cookieName(site.url, "csrf-token"),
      callbackUrl: cookieName(site.url, "callback-url"),
      pkceCodeVerifier: cookieName(site.url, "pkce"),
      state: cookieName(site.url, "state"),
      nonce: cookieName(site.url, "nonce"),
    },
    sessionSeconds: SESSION_LIFETIME / SECOND,
    providers: site.config.providers,
    adapter: identityAdapter(site.db),
    async startSession(ticket, headers) {
      try {
        const replaces = await readSessionId(site, headers.get("cookie"));
        return await startSession(site, ticket, replaces, headers.get("user-agent") ?? "");
      } catch (error) {
        if (error instanceof Refusal) return null;
        throw error;
      }
    },
    signInWithProvider: (identity, profile, headers) =>
      signInWithProvider(site, {
        identity,
        profile,
        cookie: headers.get("cookie"),
        userAgent: headers.get("user-agent") ?? "",
        locale: readLanguageWish(Object.fromEntries(headers)).locale,
        network: headers.get(NETWORK_HEADER) ?? "",
      }),
    endSession: (id) => endSession(site, site.db, id),
    logFailure: (error) => site.log.warn({ err: unwrap(error) }, "A sign-in failed"),
  };
}
