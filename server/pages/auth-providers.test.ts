import { Auth, skipCSRFCheck } from "@auth/core";
import { afterEach, expect, test, vi } from "vitest";
import { readProfile } from "@/server/accounts/providers/read-profile";
import { makeProvider } from "./auth-providers";

// `fetch` is replaced, so nothing here opens a connection. The answers are written by hand.

afterEach(() => void vi.unstubAllGlobals());

const email = "ann@example.com";
const tokens = { access_token: "token", token_type: "bearer" };
const part = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

function googleTokens(nonce) {
  const iat = Math.floor(Date.now() / 1000);
  const claims = { iss: "https://accounts.google.com", aud: "id", sub: "7", iat, exp: iat + 60, nonce };
  return { ...tokens, id_token: `${part({ alg: "RS256" })}.${part({ ...claims, email, email_verified: true })}.x` };
}

const answers = (nonce) => ({
  "https://accounts.google.com/.well-known/openid-configuration": {
    issuer: "https://accounts.google.com",
    authorization_endpoint: "https://google.invalid/auth",
    token_endpoint: "https://google.invalid/token",
    userinfo_endpoint: "https://google.invalid/userinfo",
  },
  "https://google.invalid/token": googleTokens(nonce),
  "https://discord.com/api/oauth2/token": tokens,
  "https://discord.com/api/users/@me": { id: "7", avatar: "a", email, verified: true },
  "https://github.com/login/oauth/access_token": tokens,
  "https://api.github.com/user": { id: 7, login: "ann", email: "public@example.com" },
  "https://api.github.com/user/emails": [{ email, primary: true, verified: true }],
});

test.each(["google", "discord", "github"])("%s gives an id and a verified address, under a time limit", async (id) => {
  let nonce = null;
  const fetch = vi.fn(async (url, _init) => Response.json(answers(nonce)[String(url)]));
  vi.stubGlobal("fetch", fetch);
  const signIn = vi.fn(() => true);
  const call = (path, init) =>
    Auth(new Request(`http://localhost/auth/${path}`, init), {
      secret: "a secret for tests",
      basePath: "/auth",
      trustHost: true,
      skipCSRFCheck,
      providers: [makeProvider({ id, name: id, clientId: "id", clientSecret: "secret" })],
      callbacks: { signIn },
    });

  const { headers } = await call(`signin/${id}`, { method: "POST" });
  const asked = new URL(headers.get("location")).searchParams;
  nonce = asked.get("nonce");
  const cookie = headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
  await call(`callback/${id}?code=code&state=${asked.get("state")}`, { headers: { cookie } });

  const [{ account, profile }] = signIn.mock.calls[0];
  expect([account.providerAccountId, asked.get("code_challenge_method")]).toEqual(["7", "S256"]);
  expect(readProfile(id, profile)).toMatchObject({ email, isEmailVerified: true });
  for (const [, init] of fetch.mock.calls) expect(init.signal).toBeInstanceOf(AbortSignal);
});
