import { setImmediate as letOthersRun } from "node:timers/promises";
import { message } from "@/messages/message";
import { Refusal } from "@/server/platform/errors";
import { SECOND } from "@/server/platform/time";

/** A batch is answered in one piece, so its answers together must stay small enough to hold. docs/security.md lists these. */
export const BATCH_LIMITS = { calls: 20, answerBytes: 1024 * 1024, milliseconds: 10 * SECOND } as const;

type Outcome = { readonly ok: true; readonly data: unknown } | { readonly ok: false };

/** Runs one call of a batch, when its turn comes. */
export type BatchQueue = <Result extends Outcome>(call: () => Promise<Result>) => Promise<Result>;

/** The calls of a batch run one after another. Once they have passed a limit, the rest are refused without being run. */
export function createBatchQueue(): BatchQueue {
  let latest: Promise<Outcome | undefined> = Promise.resolve(undefined);
  let startedAt: number | undefined;
  let bytes = 0;
  return (call) => {
    const result = latest.then(async (previous) => {
      await letOthersRun();
      startedAt ??= performance.now();
      if (previous?.ok) bytes += Buffer.byteLength(JSON.stringify(previous.data) ?? "");
      if (bytes > BATCH_LIMITS.answerBytes) throw new Refusal("BAD_REQUEST", message("api:batchTooLarge"));
      if (performance.now() - startedAt > BATCH_LIMITS.milliseconds) {
        throw new Refusal("TOO_MANY_REQUESTS", message("api:batchTooSlow"));
      }
      return call();
    });
    latest = result.catch(() => undefined);
    return result;
  };
}
