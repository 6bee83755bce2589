import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Site } from "@/server/platform/site";

const LOCKED = "frame-ancestors 'none'; base-uri 'none'; object-src 'none'; form-action 'self'";

export function securityHeaders(site: Site): Map<string, string> {
  return new Map([
    ["X-Content-Type-Options", "nosniff"],
    // Some addresses hold a token.
    ["Referrer-Policy", "same-origin"],
    ["Content-Security-Policy", `default-src 'none'; ${LOCKED}`],
    ...(site.url.startsWith("https:") ? [["Strict-Transport-Security", "max-age=31536000"] as const] : []),
  ]);
}

/** Only scripts with the nonce that this returns will run. Next.js reads it from the request's copy of the header. */
export function securePage(request: IncomingMessage, response: ServerResponse, dev: boolean): string {
  const nonce = randomBytes(16).toString("base64");
  const source = `'nonce-${nonce}'`;
  const policy = [
    "default-src 'self'",
    `script-src ${source} 'strict-dynamic'${dev ? " 'unsafe-eval'" : ""}`,
    "worker-src 'self'",
    `style-src 'self' ${dev ? "'unsafe-inline'" : source}`,
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    LOCKED,
  ].join("; ");
  request.headers["content-security-policy"] = policy;
  response.setHeader("Content-Security-Policy", policy);
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("X-Frame-Options", "DENY");
  response.setHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
  return nonce;
}
