import pLimit, { type LimitFunction } from "p-limit";

/** Runs one piece of work at a time for each client (such as an account), so that nobody can crowd out the others. */
export interface FairQueue {
  run<Result>(client: string, work: () => Promise<Result>): Promise<Result>;
  /** Work that waits or is under way. */
  length(): number;
  lengthFor(client: string): number;
}

export function createFairQueue(atOnce: number): FairQueue {
  const all = pLimit(atOnce);
  const byClient = new Map<string, { readonly limit: LimitFunction; length: number }>();
  let length = 0;
  return {
    async run(client, work) {
      const own = byClient.get(client) ?? { limit: pLimit(1), length: 0 };
      byClient.set(client, own);
      own.length++;
      length++;
      try {
        return await own.limit(() => all(work));
      } finally {
        length--;
        if (--own.length === 0) byClient.delete(client);
      }
    },
    length: () => length,
    lengthFor: (client) => byClient.get(client)?.length ?? 0,
  };
}
