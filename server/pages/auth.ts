import "server-only";
import NextAuth, { type NextAuthResult } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { bridge } from "./bridge";

// Passwords and links are checked by the account procedures, which can say what was wrong and count attempts. Each
// ends in a ticket. next-auth turns the ticket into an encrypted cookie that names a Session row, behind its CSRF check.
export const { handlers }: Pick<NextAuthResult, "handlers"> = NextAuth(() => {
  const { secret, cookieName, csrfCookieName, sessionSeconds, startSession, endSession } = bridge().auth;
  return {
    secret,
    trustHost: true,
    session: { strategy: "jwt", maxAge: sessionSeconds },
    cookies: { sessionToken: { name: cookieName }, csrfToken: { name: csrfCookieName } },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [
      Credentials({
        id: "ticket",
        credentials: { ticket: {} },
        async authorize({ ticket }, request) {
          const id = typeof ticket === "string" && (await startSession(ticket, request.headers));
          return id ? { id } : null;
        },
      }),
    ],
    events: {
      async signOut(message) {
        if ("token" in message && message.token?.sub) await endSession(message.token.sub);
      },
    },
  };
});
