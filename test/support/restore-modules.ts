import { afterAll, vi } from "vitest";
import * as lists from "@/games";

// Test files share their modules, so whatever one has changed in them is put back before the next.

const before = Object.values(lists)
  .filter((list) => Array.isArray(list))
  .map((list) => ({ list, items: [...list] }));

afterAll(() => {
  for (const { list, items } of before) list.splice(0, Infinity, ...items);
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
