import { expect, test } from "vitest";
import { z } from "zod";
import { describeIssues } from "./issues";

const describe = (schema, input, within) => describeIssues(schema.safeParse(input).error, within);

test("each issue has its path, and a field's name is not said twice", () => {
  const schema = z.object({ seats: z.array(z.number("seats must be a number")), name: z.string("Give a name.") });
  expect(describe(schema, { seats: [1, "2"] }, "match")).toBe(
    "match.seats[1] must be a number. match.name: Give a name.",
  );
});

test("a long list of issues is cut short", () => {
  expect(describe(z.array(z.number("No")), Array(8).fill(""))).toBe(
    "[0]: No. [1]: No. [2]: No. [3]: No. [4]: No. And 3 more.",
  );
});

test("quoted input stays on one short line", () => {
  expect(describe(z.strictObject({}), { [`a\n${"b".repeat(5000)}`]: 1 })).toMatch(/^[^\n]{1,240}…$/);
});
