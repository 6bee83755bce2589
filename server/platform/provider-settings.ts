import { SetupError } from "./errors";

export const PROVIDER_IDS = ["oidc", "google", "discord", "github"] as const;
export type ProviderId = (typeof PROVIDER_IDS)[number];

/** A service that people can sign in with. */
export interface ProviderSettings {
  readonly id: ProviderId;
  readonly name: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** Only for `oidc`. */
  readonly issuer?: string;
}

type Read = (name: string) => string | undefined;

const BRANDS = { google: "Google", discord: "Discord", github: "GitHub" } as const;

function parseProvider(read: Read, id: ProviderId): ProviderSettings[] {
  const prefix = id.toUpperCase();
  const names = [`${prefix}_CLIENT_ID`, `${prefix}_CLIENT_SECRET`, ...(id === "oidc" ? ["OIDC_ISSUER"] : [])];
  const given = names.find(read);
  if (!given) return [];
  const missing = names.find((name) => !read(name));
  if (missing) throw new SetupError(`The setting ${missing} is needed, since ${given} is set.`);
  const [clientId = "", clientSecret = "", issuer = ""] = names.map(read);
  if (id !== "oidc") return [{ id, name: BRANDS[id], clientId, clientSecret }];
  if (!/^https?:\/\/[^?#]+$/i.test(issuer) || !URL.canParse(issuer) || issuer.includes("/.well-known/")) {
    throw new SetupError(
      "The setting OIDC_ISSUER must be an address such as https://id.example.org, without /.well-known.",
    );
  }
  return [{ id, name: read("OIDC_NAME") ?? new URL(issuer).hostname, clientId, clientSecret, issuer }];
}

/** Those that are set up. One that is half set up is an error. */
export const parseProviders = (read: Read): ProviderSettings[] => PROVIDER_IDS.flatMap((id) => parseProvider(read, id));
