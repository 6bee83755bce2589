import { encode } from "next-auth/jwt";
import { readSessionId, sessionCookieName } from "@/server/accounts/session-cookie";
import { type SignInResult, startSession } from "@/server/accounts/sessions";
import { apiClient } from "./client";
import { newIdentity, type Person, type TestSite } from "./site";
import type { Message } from "./smtp";

export const PASSWORD = "otters juggle pebbles";

export const tokenIn = ({ link }: Pick<Message, "link">): string => link.slice(link.lastIndexOf("/") + 1);

/** Does next-auth's part: exchanges a ticket for the cookie. */
export async function enter({ site, url }: TestSite, { ticket }: SignInResult, replacing?: Person): Promise<Person> {
  const name = sessionCookieName(site.url);
  const token = { sub: await startSession(site, ticket, await readSessionId(site, replacing?.headers.cookie)) };
  const headers = { cookie: `${name}=${await encode({ token, secret: site.secret, salt: name })}` };
  const api = apiClient(url, undefined, headers);
  const me = await api.account.me.query();
  if (!me) throw new Error("The cookie signed nobody in.");
  return { id: me.id, name: me.name, email: me.email ?? "", headers, api };
}

/** An unverified account, signed in by cookie. */
export async function signUp(
  testSite: TestSite,
  details: { name?: string; email?: string; password?: string; destination?: string } = {},
  replacing?: Person,
): Promise<Person> {
  const input = { ...newIdentity(), password: PASSWORD, ...details };
  return enter(testSite, await testSite.signedOut.account.signUp.mutate(input), replacing);
}

export async function verify({ mail }: TestSite, { api, email }: Person): Promise<void> {
  await api.account.verify.mutate({ token: tokenIn(await mail.next(email, /^Confirm/)) });
}

/** Asks for an emailed link and returns its token. */
export async function askForLink(
  { signedOut, mail }: TestSite,
  purpose: "signIn" | "reset",
  email: string,
  destination?: string,
): Promise<string> {
  await signedOut.account.requestLink.mutate({ purpose, email, destination });
  return tokenIn(await mail.next(email, purpose === "signIn" ? /link to sign in/ : /^Reset/));
}
