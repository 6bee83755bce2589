import { expect, test } from "vitest";
import { parseConfig } from "./config";

const OIDC = { OIDC_ISSUER: "https://id.example.org/realms/club", OIDC_CLIENT_ID: "id", OIDC_CLIENT_SECRET: "secret" };

test("a provider is named after its issuer, unless it is given a name", () => {
  expect(parseConfig({}).providers).toEqual([]);
  expect(parseConfig(OIDC).providers).toMatchObject([{ id: "oidc", name: "id.example.org" }]);
  expect(parseConfig({ ...OIDC, OIDC_NAME: " Club " }).providers).toMatchObject([{ name: "Club" }]);
});

test.each([
  [{ GITHUB_CLIENT_ID: "id" }, "GITHUB_CLIENT_SECRET is needed, since GITHUB_CLIENT_ID is set"],
  [{ ...OIDC, OIDC_ISSUER: " " }, "OIDC_ISSUER is needed"],
  [{ ...OIDC, OIDC_ISSUER: "id.example.org" }, "OIDC_ISSUER must be an address"],
  [{ ...OIDC, OIDC_ISSUER: "https://id.example.org/.well-known/openid-configuration" }, "without /.well-known"],
])("%j stops the start", (settings, reason) => {
  expect(() => parseConfig(settings)).toThrow(reason);
});
