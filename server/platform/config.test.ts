import path from "node:path";
import { expect, test } from "vitest";
import { isLoopback, parseConfig, parseEnvFile, publicUrl } from "./config";

test("with no settings, or blank ones, the site is local and self-contained", () => {
  const config = parseConfig({ PORT: "", DATABASE_URL: "  " });
  expect(config).toEqual({
    port: 3000,
    host: "127.0.0.1",
    dataDir: path.resolve("data"),
    turnEmailDelayMs: 60_000,
    rateLimits: true,
    trustedProxies: 0,
    logRequests: false,
    providers: [],
    outboundAllow: [],
  });
  expect(publicUrl(config)).toBe("http://localhost:3000");
});

test.each([
  [{ PORT: " 8080 " }, { port: 8080 }],
  [{ APP_URL: "HTTPS://Games.Example.org:443/" }, { appUrl: "https://games.example.org" }],
  [{ RATE_LIMITS: "OFF" }, { rateLimits: false }],
  [{ TURN_EMAIL_DELAY_SECONDS: "0" }, { turnEmailDelayMs: 0 }],
  [{ MAIL_FROM: '"Games, Inc" <a@example.org>' }, { mailFrom: '"Games, Inc" <a@example.org>' }],
])("%j is read as %j", (environment, expected) => {
  expect(parseConfig(environment)).toMatchObject(expected);
});

test.each([
  ["PORT", "65536"],
  ["PORT", "80a"],
  ["APP_URL", "localhost:3000"],
  ["APP_URL", "https://example.org/hunter2"],
  ["DATABASE_URL", "mysql://ann:hunter2@localhost/db"],
  ["SMTP_URL", "mail.example.net"],
  ["SMTP_URL", "smtp://"],
  ["AUTH_SECRET", "hunter2"],
  ["MAIL_FROM", "a@example.org, b@example.org"],
  ["TURN_EMAIL_DELAY_SECONDS", "-1"],
  ["RATE_LIMITS", "sometimes"],
])("%s=%s is refused in one sentence that does not repeat a password", (name, value) => {
  expect(() => parseConfig({ [name]: value })).toThrow(new RegExp(`^The setting ${name} must (?!.*hunter2).*\\.$`));
});

const FILE = '# Notes\n\nexport PORT = 8080 # here\nMAIL_FROM="Zoë #1 <z@example.org>"\ndata_dir=C:\\new\nHOST=\n';

test.each([
  ["UTF-8", Buffer.from(FILE)],
  ["Notepad's UTF-8", Buffer.from(`\ufeff${FILE.replaceAll("\n", "\r\n")}`)],
  ["PowerShell's UTF-16", Buffer.from(`\ufeff${FILE}`, "utf16le")],
])(".env can be %s", (_name, bytes) => {
  expect(parseConfig(parseEnvFile(bytes))).toMatchObject({
    port: 8080,
    host: "127.0.0.1",
    mailFrom: "Zoë #1 <z@example.org>",
    dataDir: path.resolve("C:\\new"),
  });
});

test("a malformed line of .env is named", () => {
  expect(() => parseEnvFile(Buffer.from("# Notes\nPORT: 80\nHOST=::"))).toThrow("Line 2 of .env");
});

test("only this machine's names are loopback", () => {
  const local = ["localhost", "a.localhost", "127.0.0.2", "[::1]"];
  expect([...local, "localhost.example.org", "127.example.org", "notlocalhost"].filter(isLoopback)).toEqual(local);
});
