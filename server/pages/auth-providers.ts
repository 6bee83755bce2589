import { customFetch } from "@auth/core";
import type { Provider } from "next-auth/providers";
import Discord from "next-auth/providers/discord";
import GitHub from "next-auth/providers/github";
import Google from "next-auth/providers/google";
import { identityPrefix } from "@/server/accounts/providers/identity-prefix";
import type { ProviderSettings } from "@/server/platform/provider-settings";

/** For all that a provider is asked while one of our own requests waits. */
const TIME_LIMIT_MS = 10_000;

/** next-auth reads the list of addresses only when the profile has none, and never whether they are verified. */
async function readGitHubUser(timedFetch: typeof fetch, accessToken: string | undefined): Promise<object> {
  async function read(path: string): Promise<object> {
    const headers = { Authorization: `Bearer ${accessToken}`, "User-Agent": "Afterimage" };
    const response = await timedFetch(`https://api.github.com${path}`, { headers });
    if (!response.ok) throw new Error(`GitHub answered ${response.status} for ${path}.`);
    return response.json();
  }
  const [user, emails] = await Promise.all([read("/user"), read("/user/emails")]);
  return { ...user, emails };
}

/** Call it for each request, since the time limit starts with the provider's first use. */
export function makeProvider(settings: ProviderSettings): Provider {
  const { id, name, issuer, clientId, clientSecret } = settings;
  let signal: AbortSignal | undefined;
  const timedFetch: typeof fetch = (url, init) => {
    signal ??= AbortSignal.timeout(TIME_LIMIT_MS);
    return fetch(url, { ...init, signal, cache: "no-store" });
  };
  const client = { clientId, clientSecret, [customFetch]: timedFetch };
  switch (id) {
    case "oidc":
      return {
        ...client,
        id,
        name,
        issuer,
        type: "oidc",
        checks: ["pkce", "state", "nonce"],
        // A provider may leave the address out of the ID token, so the claims are read from its userinfo endpoint.
        idToken: false,
        profile: ({ sub }) => ({ id: identityPrefix(settings) + sub }),
      };
    case "google":
      return Google({ ...client, checks: ["pkce", "state", "nonce"] });
    case "discord":
      return Discord({ ...client, checks: ["pkce", "state"] });
    case "github":
      return GitHub({
        ...client,
        checks: ["pkce", "state"],
        userinfo: {
          request: ({ tokens }: { tokens: { access_token?: string } }) =>
            readGitHubUser(timedFetch, tokens.access_token),
        },
      });
  }
}
