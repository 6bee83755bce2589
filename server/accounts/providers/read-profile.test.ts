import { expect, test } from "vitest";
import { readProfile } from "./read-profile";

const email = "ann@example.com";
const other = { email: "other@example.com", primary: false, verified: true };

test.each([
  ["oidc", { email, email_verified: true }, true],
  ["oidc", { email, email_verified: "true" }, true],
  ["oidc", { email, email_verified: "false" }, false],
  ["oidc", { email, verified: true }, false],
  ["google", { email: "Ann@Example.com", email_verified: true }, true],
  ["google", { email, email_verified: false }, false],
  ["discord", { email, verified: true, global_name: null }, true],
  ["discord", { email, verified: false, email_verified: true }, false],
  ["github", { email: other.email, emails: [other, { email, primary: true, verified: true }] }, true],
  ["github", { emails: [other, { email, primary: true, verified: false }] }, false],
])("%s says of %j that it is verified: %s", (provider, raw, isEmailVerified) => {
  expect(readProfile(provider, raw)).toMatchObject({ email, isEmailVerified });
});

test.each([
  ["oidc", { email: ["a@example.com"], email_verified: true, name: 7 }],
  ["oidc", { email: "\u212aim@example.com", email_verified: true }],
  ["discord", { email: null, verified: true }],
  ["github", { email }],
])("%s gives no address in %j", (provider, raw) => {
  expect(readProfile(provider, raw)).toEqual({ email: null, isEmailVerified: false, names: [] });
});
