import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

const CLIENT = { client_id: "afterimage", client_secret: "a secret for tests" };
const LOGIN_PAGE =
  '<!doctype html><form method="post"><label>Login <input name="login"></label><button>Allow</button><button name="deny" value="yes">Deny</button></form>';

/** A real OpenID Connect provider on loopback. Anybody may log in as any name, and has a verified address at example.com. */
export async function startOidcProvider() {
  let handle = (_request, _response) => {};
  let hangingPath: string | undefined;
  const server = createServer((request, response) => {
    if (!hangingPath || !request.url.startsWith(hangingPath)) handle(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;

  /** The site's address is known only once it has started, with this provider's in its settings. */
  function register(siteUrl: string) {
    const provider = new Provider(issuer, {
      clients: [{ ...CLIENT, redirect_uris: [`${siteUrl}/api/auth/callback/oidc`] }],
      claims: { email: ["email", "email_verified"], profile: ["preferred_username"] },
      cookies: { keys: ["a key for tests"] },
      // Its own pages load a font from another site.
      features: { devInteractions: { enabled: false } },
      findAccount: (_context, sub) => ({
        accountId: sub,
        claims: () => ({ sub, preferred_username: sub, email: `${sub}@example.com`, email_verified: true }),
      }),
    });
    async function interact(request, response) {
      if (request.method === "GET") return response.setHeader("Content-Type", "text/html").end(LOGIN_PAGE);
      const form = new URLSearchParams(await text(request));
      if (form.has("deny")) return provider.interactionFinished(request, response, { error: "access_denied" });
      const accountId = form.get("login");
      const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
      grant.addOIDCScope("openid profile email");
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      return provider.interactionFinished(request, response, result);
    }
    const callback = provider.callback();
    handle = (request, response) => (request.url.startsWith("/interaction/") ? interact : callback)(request, response);
  }

  return {
    settings: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
      OIDC_NAME: "Club",
    },
    register,
    hangAt(path?: string) {
      hangingPath = path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
