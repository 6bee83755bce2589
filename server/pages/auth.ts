import "server-only";
import NextAuth, { type NextAuthConfig, type NextAuthResult } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { makeProvider } from "./auth-providers";
import { bridge } from "./bridge";

const FAILURE_PAGE = "/sign-in/failed";

// Passwords, links and codes are checked by the account procedures, which can say what was wrong and count attempts.
// Each ends in a ticket. next-auth turns a ticket, or a provider's word, into an encrypted cookie that names a Session row.
function configure(headers: Headers): NextAuthConfig {
  const auth = bridge().auth;
  let providerSessionId: string | undefined;
  return {
    secret: auth.secret,
    trustHost: true,
    adapter: auth.adapter,
    session: { strategy: "jwt", maxAge: auth.sessionSeconds },
    cookies: Object.fromEntries(Object.entries(auth.cookieNames).map(([purpose, name]) => [purpose, { name }])),
    pages: { signIn: "/sign-in", error: FAILURE_PAGE },
    logger: { error: auth.logFailure },
    providers: [
      Credentials({
        id: "ticket",
        credentials: { ticket: {} },
        async authorize({ ticket }) {
          const id = typeof ticket === "string" && (await auth.startSession(ticket, headers));
          return id ? { id } : null;
        },
      }),
      ...auth.providers.map(makeProvider),
    ],
    callbacks: {
      // The account is found or made here, in one transaction. So the adapter always finds it linked afterwards.
      async signIn({ account, profile }) {
        if (account?.type === "credentials") return true;
        const provider = auth.providers.find(({ id }) => id === account?.provider)?.id;
        if (!provider || (account?.type !== "oauth" && account?.type !== "oidc")) return false;
        const identity = { provider, providerAccountId: account.providerAccountId, type: account.type };
        const outcome = await auth.signInWithProvider(identity, profile, headers);
        if ("problem" in outcome) return `${FAILURE_PAGE}?error=${outcome.problem}`;
        providerSessionId = outcome.sessionId;
        return true;
      },
      jwt: ({ token }) => ({ sub: providerSessionId ?? token.sub }),
    },
    events: {
      async signOut(message) {
        if ("token" in message && message.token?.sub) await auth.endSession(message.token.sub);
      },
    },
  };
}

export const { handlers }: Pick<NextAuthResult, "handlers"> = NextAuth((request) =>
  configure(request?.headers ?? new Headers()),
);
