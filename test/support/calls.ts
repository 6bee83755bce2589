import { TRPCClientError } from "@trpc/client";

/** `CODE: message` for a call that is refused, and `OK` for one that is not. */
export async function answerTo(call: Promise<unknown>): Promise<string> {
  try {
    await call;
    return "OK";
  } catch (error) {
    if (!(error instanceof TRPCClientError)) throw error;
    return `${error.data?.code}: ${error.message}`;
  }
}

/** How many of the calls ended with each code. */
export async function tally(calls: readonly Promise<unknown>[]): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const answer of await Promise.all(calls.map(answerTo))) {
    const [code = ""] = answer.split(":");
    counts[code] = (counts[code] ?? 0) + 1;
  }
  return counts;
}

export const times = <Value>(count: number, make: (index: number) => Value): Value[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** A request as curl would make it. */
export function request(
  url: string,
  type: "query" | "mutation" | "subscription",
  procedure: string,
  input: unknown,
  headers: Record<string, string> = {},
  signal?: AbortSignal,
): Promise<Response> {
  const [address, body] = [`${url}/api/trpc/${procedure}`, JSON.stringify(input)];
  if (type !== "mutation")
    return fetch(body ? `${address}?input=${encodeURIComponent(body)}` : address, { headers, signal });
  return fetch(address, { method: "POST", headers: { "content-type": "application/json", ...headers }, body });
}
