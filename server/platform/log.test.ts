import pg from "pg";
import { expect, test } from "vitest";
import { Prisma } from "./db/generated/client";
import { describeError } from "./log";

test.each([
  new Prisma.PrismaClientKnownRequestError("Failing row: DRAW:red", {
    code: "P2010",
    clientVersion: "7",
    meta: { row: "DRAW:red" },
  }),
  new Prisma.PrismaClientValidationError("Invalid call:\n    at state: DRAW:red", { clientVersion: "7" }),
  Object.assign(new pg.DatabaseError("A check failed", 0, "error"), { detail: "Failing row: DRAW:red" }),
  new Error("It broke", { cause: { state: "DRAW:red" } }),
  { state: "DRAW:red" },
  "DRAW:red",
])("what an error quotes of a match is not logged (%#)", (error) => {
  expect(JSON.stringify(describeError(error))).not.toContain("DRAW");
});

test("an ordinary error keeps what is needed to find it", () => {
  expect(describeError(Object.assign(new RangeError("Too far"), { code: "E_FAR" }))).toEqual({
    type: "RangeError",
    code: "E_FAR",
    message: "Too far",
    at: expect.arrayContaining([expect.stringContaining("log.test.ts")]),
  });
});
