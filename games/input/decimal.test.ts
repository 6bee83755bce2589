import { expect, test } from "vitest";
import { parseDecimal } from "./decimal";

test("a decimal comma means what a point does", () => {
  expect(["12,5", " 12.5 ", ",5", "-3", "7,"].map(parseDecimal)).toEqual([12.5, 12.5, 0.5, -3, 7]);
});

test.each(["", " ", "1,2,3", "1.200,5", "0x10", "1e3", "ten"])("%j is no number", (typed) => {
  expect(parseDecimal(typed)).toBeNaN();
});
