import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { parseEnv } from "node:util";
import addressparser from "nodemailer/lib/addressparser";
import { z } from "zod";
import { createDecoder } from "@/games/input/json-file";
import { SetupError } from "./errors";
import { parseHostAndPort } from "./outbound/address-rule";
import { type ProviderSettings, parseProviders } from "./provider-settings";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Config {
  readonly port: number;
  readonly host: string;
  /** An origin, with no slash at the end. Unset, it follows the port: see `publicUrl`. */
  readonly appUrl: string | undefined;
  readonly databaseUrl: string | undefined;
  readonly dataDir: string;
  readonly authSecret: string | undefined;
  readonly smtpUrl: string | undefined;
  readonly mailFrom: string | undefined;
  readonly turnEmailDelayMs: number;
  /** Each `host:port` that push and webhooks may reach though it is private or plain HTTP. */
  readonly outboundAllow: readonly string[];
  readonly rateLimits: boolean;
  readonly trustedProxies: number;
  readonly metricsPort: number | undefined;
  readonly logRequests: boolean;
  readonly providers: readonly ProviderSettings[];
}

function wholeNumber(max: number): z.ZodType<number, string> {
  const error = `must be a whole number from 0 to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).max(max, error));
}

function url(protocols: readonly string[], example: string): z.ZodType<string, string> {
  const isValid = (text: string): boolean =>
    URL.canParse(text) &&
    !/^\w+:\/*$/.test(text) &&
    protocols.some((protocol) => text.toLowerCase().startsWith(`${protocol}://`));
  return z.string().refine(isValid, { error: `must be an address such as ${example}`, abort: true });
}

function isOneSender(text: string): boolean {
  const senders = addressparser(text, { flatten: true });
  return !/[\r\n]/.test(text) && senders.length === 1 && /^[^@\s]+@[^@\s]+$/.test(senders[0]?.address ?? "");
}

const hostsAndPorts = z
  .string()
  .transform((text) => (text.match(/[^\s,]+/g) ?? []).map(parseHostAndPort))
  .pipe(z.array(z.string("must be a list of host:port, such as ntfy.lan:80,10.0.0.5:8443")));

const settings = z.object({
  PORT: wholeNumber(65535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  APP_URL: url(["http", "https"], "https://games.example.org")
    .refine((text) => new URL(text).href === `${new URL(text).origin}/`, "must have no path, query or password")
    .transform((text) => new URL(text).origin)
    .optional(),
  DATABASE_URL: url(["postgres", "postgresql"], "postgres://user:password@localhost:5432/afterimage").optional(),
  DATA_DIR: z.string().default("data"),
  AUTH_SECRET: z.string().min(16, "must be at least 16 characters long").optional(),
  SMTP_URL: url(["smtp", "smtps"], "smtp://localhost:2525").optional(),
  MAIL_FROM: z.string().refine(isOneSender, "must be one address, such as Afterimage <games@example.org>").optional(),
  TURN_EMAIL_DELAY_SECONDS: wholeNumber(86400).default(60),
  OUTBOUND_ALLOW: hostsAndPorts.default([]),
  RATE_LIMITS: z.stringbool("must be on or off").default(true),
  TRUSTED_PROXIES: wholeNumber(10).default(0),
  METRICS_PORT: wholeNumber(65535).optional(),
  LOG_REQUESTS: z.stringbool("must be on or off").default(false),
});

export const SETTING_NAMES: readonly string[] = Object.keys(settings.shape);

/** Messages name the setting but never repeat its value, which may hold a password. */
export function parseConfig(environment: Environment): Config {
  const given = SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]);
  const result = settings.safeParse(Object.fromEntries(given));
  if (!result.success) {
    const [issue] = result.error.issues;
    throw new SetupError(`The setting ${issue?.path.join(".")} ${issue?.message}.`);
  }
  const { data } = result;
  return {
    port: data.PORT,
    host: data.HOST,
    appUrl: data.APP_URL,
    databaseUrl: data.DATABASE_URL,
    dataDir: path.resolve(data.DATA_DIR),
    authSecret: data.AUTH_SECRET,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    turnEmailDelayMs: data.TURN_EMAIL_DELAY_SECONDS * 1000,
    outboundAllow: data.OUTBOUND_ALLOW,
    rateLimits: data.RATE_LIMITS,
    trustedProxies: data.TRUSTED_PROXIES,
    metricsPort: data.METRICS_PORT,
    logRequests: data.LOG_REQUESTS,
    providers: parseProviders((name) => environment[name]?.trim() || undefined),
  };
}

export function parseEnvFile(bytes: Buffer): Environment {
  const text = createDecoder(bytes).decode(bytes);
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const wanted = lines.filter((line) => line !== "" && !line.startsWith("#"));
  // One line at a time: given a whole file, parseEnv folds a malformed line into the next setting's name.
  return Object.assign(
    {},
    ...wanted.map((line) => {
      const [, name, value] = /^(?:export\s+)?([\w.-]+)\s*=\s*(.*)$/.exec(line) ?? [];
      if (name) return parseEnv(`${name.toUpperCase()}=${value}`);
      throw new SetupError(`Line ${lines.indexOf(line) + 1} of .env is not of the form NAME=value.`);
    }),
  );
}

/** The environment wins over `.env` in the working folder. */
export function loadConfig(): Config {
  // A folder of that name is a Python environment, and none of ours.
  const isFile = statSync(".env", { throwIfNoEntry: false })?.isDirectory() === false;
  const fromFile = isFile ? parseEnvFile(readFileSync(".env")) : {};
  return parseConfig({ ...fromFile, ...process.env });
}

export const publicUrl = (config: Config): string => config.appUrl ?? new URL(`http://localhost:${config.port}`).origin;

export const isLoopback = (hostname: string): boolean => /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$/.test(hostname);

/** Next.js and next-auth take these from the environment only. */
export function exportFrameworkSettings(config: Config, dev: boolean): void {
  Object.assign(process.env, {
    NODE_ENV: dev ? "development" : "production",
    NEXT_TELEMETRY_DISABLED: "1",
    AUTH_URL: `${publicUrl(config)}/api/auth`,
  });
}
