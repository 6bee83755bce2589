import { expect, onTestFinished, test, vi } from "vitest";
import { BATCH_LIMITS, createBatchQueue } from "./batch";

const outcomes = async (calls: Promise<unknown>[]) =>
  (await Promise.allSettled(calls)).map((call) => (call.status === "fulfilled" ? "OK" : call.reason.message));

test("calls run in turn, past one that fails, and none runs once the answers are too large", async () => {
  const batch = createBatchQueue();
  const steps: string[] = [];
  const call = (index: number) =>
    batch(async () => {
      steps.push(`began ${index}`);
      await new Promise(setImmediate);
      steps.push(`ended ${index}`);
      if (index === 0) throw new Error("Failed");
      return { ok: true, data: "x".repeat(BATCH_LIMITS.answerBytes * 0.6) };
    });
  const tooLarge = expect.stringContaining("too large together");
  expect(await outcomes([0, 1, 2, 3, 4].map(call))).toEqual(["Failed", "OK", "OK", tooLarge, tooLarge]);
  expect(steps).toEqual([0, 1, 2].flatMap((index) => [`began ${index}`, `ended ${index}`]));
});

test("no call begins once the batch has used its time", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const batch = createBatchQueue();
  const slow = () =>
    batch(async () => ({ ok: true, data: void vi.advanceTimersByTime(BATCH_LIMITS.milliseconds * 0.6) }));
  expect(await outcomes([slow(), slow(), slow()])).toEqual(["OK", "OK", expect.stringContaining("taken too long")]);
});
