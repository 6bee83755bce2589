import { message } from "@/messages/message";
import { Refusal } from "@/server/platform/errors";
import type { Context } from "./trpc";

/** A batch is answered in one piece, so its large answers together must stay small enough to hold and to write. */
export const MOST_BATCH_BYTES = 1024 * 1024;

interface Batch {
  latest: Promise<unknown>;
  bytes: number;
}

/** All the calls of one request share its credentials object. */
const batches = new WeakMap<Context["credentials"], Batch>();

/**
 * For a procedure whose answer grows with a match's length. Such calls in one batch run in turn, and once their
 * answers have passed the limit the rest are refused. A call that comes alone is never measured.
 */
export function largeAnswer<Answer>({ credentials }: Context, answer: () => Promise<Answer>): Promise<Answer> {
  const batch = batches.get(credentials) ?? { latest: Promise.resolve(), bytes: 0 };
  batches.set(credentials, batch);
  const answered = batch.latest.then((previous) => {
    batch.bytes += JSON.stringify(previous)?.length ?? 0;
    if (batch.bytes > MOST_BATCH_BYTES) throw new Refusal("BAD_REQUEST", message("history:refusal.batchTooLarge"));
    return answer();
  });
  batch.latest = answered.catch(() => undefined);
  return answered;
}
