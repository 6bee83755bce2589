import { expect, vi } from "vitest";
import type { Person } from "./site";

/** The lab's process has the lowest priority, so a busy machine makes it slow. */
export const LAB_PATIENCE = { timeout: 100_000 };

export const QUICK_TASK = { type: "simulate", game: "platypus", rules: { rows: 3 }, seats: 2, games: 10 } as const;
/** It runs until it is cancelled. */
export const LONG_TASK = { type: "simulate", game: "cascade", seats: 1, games: 5000, strength: "perfect" } as const;

export const statusOf = async ({ api }: Pick<Person, "api">, id: string) => (await api.lab.get.query({ id })).status;

export async function finishRun(person: Pick<Person, "api">, { id }: { id: string }) {
  // `expect.poll` cannot be used outside a test.
  await vi.waitFor(async () => expect(await statusOf(person, id)).not.toMatch(/waiting|running/), LAB_PATIENCE);
  return person.api.lab.get.query({ id });
}

export const runToEnd = async (person: Person, task: object = QUICK_TASK, about: object = {}) =>
  finishRun(person, await person.api.lab.start.mutate({ task, ...about }));
