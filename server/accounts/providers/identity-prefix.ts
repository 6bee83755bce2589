import type { ProviderSettings } from "@/server/platform/provider-settings";

/** A subject is unique only at its issuer. So after a change of OIDC_ISSUER, nobody inherits another's account. */
export const identityPrefix = ({ issuer }: ProviderSettings): string => (issuer ? `${new URL(issuer).href} ` : "");
