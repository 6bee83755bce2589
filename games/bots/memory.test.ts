import { expect, test } from "vitest";
import { createMemory } from "./memory";

function recallRate(halfLife, facesSince, looks = 1) {
  const recalled = Array.from({ length: 2000 }, (_, seed) => {
    const memory = createMemory(halfLife, String(seed));
    let trace = null;
    for (let look = 0; look < looks; look++) trace = memory.see("A", true, trace);
    for (let face = 0; face < facesSince; face++) memory.see("B", true);
    return memory.recalls(trace);
  });
  return recalled.filter(Boolean).length / recalled.length;
}

test("recall halves with each half-life of other faces", () => {
  for (const faces of [1, 4, 8, 12]) expect(recallRate(4, faces)).toBeCloseTo(0.5 ** (faces / 4), 1);
});

test("a face that is seen again lasts longer", () => {
  expect(recallRate(4, 8, 2)).toBeCloseTo(0.5, 1);
});

test("no memory recalls nothing, and a perfect one everything", () => {
  expect([recallRate(0, 0), recallRate(Infinity, 100)]).toEqual([0, 1]);
});
