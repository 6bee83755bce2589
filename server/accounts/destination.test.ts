import fc from "fast-check";
import { expect, test } from "vitest";
import { safeDestination } from "./destination";

test.each(["/", "/m/abc", "/join/abc?from=mail"])("%s is kept", (path) => {
  expect(safeDestination(path)).toBe(path);
});

test.each([
  undefined,
  7,
  "m/a",
  "https://example.org",
  "//example.org",
  "/\\example.org",
  "/\t/example.org",
  "/.//example.org",
  "javascript:1",
])("%j becomes the home page", (wanted) => {
  expect(safeDestination(wanted)).toBe("/");
});

test("no destination leads a browser off the site", () => {
  const piece = fc.constantFrom("/", "\\", ".", "..", "%2e", "%2f", "\t", "\n", " ", "@", ":", "?", "#", "example.org");
  const property = fc.property(fc.array(piece), (pieces) => {
    expect(new URL(safeDestination(`/${pieces.join("")}`), "https://games.test/a/b").origin).toBe("https://games.test");
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
