import type { IncomingMessage } from "node:http";

export type Encoding = "br" | "gzip";

const BEST_FIRST: readonly Encoding[] = ["br", "gzip"];
const REFUSED = /;\s*q=0(\.0*)?\s*$/;

/** Browsers accept Brotli over HTTPS and from localhost only. */
export function chooseEncoding({ headers }: Pick<IncomingMessage, "headers">): Encoding | undefined {
  const accepted = String(headers["accept-encoding"] ?? "")
    .toLowerCase()
    .split(",")
    .filter((entry) => !REFUSED.test(entry))
    .map((entry) => entry.split(";")[0]?.trim());
  return BEST_FIRST.find((encoding) => accepted.includes(encoding));
}
