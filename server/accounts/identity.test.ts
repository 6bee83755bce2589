import { expect, test } from "vitest";
import { asAddress, nameKey, parseName } from "./identity";

test.each([
  ["  Ann \u00a0Lee ", "Ann Lee"],
  ["O’Neil", "O'Neil"],
  ["Zoe\u0308", "Zoë"],
  ["李雷", "李雷"],
  ["𐐀".repeat(32), "𐐀".repeat(32)],
])("the name %j is kept as %j", (typed, name) => {
  expect(parseName(typed)).toBe(name);
});

test.each(["", " ", "...", "a".repeat(33), ...[..."@＠,，;|/&+<\t\n\0\u200b\u202e\u3164"].map((sign) => `a${sign}b`)])(
  "the name %j is refused",
  (typed) => {
    expect(() => parseName(typed)).toThrow(/^A name /);
  },
);

test.each([
  ["Ann", "aNN"],
  ["Straße", "STRASSE"],
  ["ẞ", "ss"],
  ["ΟΔΟΣ", "οδοσ"],
  ["Ａｎｎ", "ann"],
])("%s and %s are one name", (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

test.each([
  [" Ann@Example.COM ", "ann@example.com"],
  ["o'neil+games@mail.example.co.uk", "o'neil+games@mail.example.co.uk"],
])("the address %j is %s", (typed, address) => {
  expect(asAddress(typed)).toBe(address);
});

test.each([
  "a@example.com,b@example.com",
  "a@example.com b@example.com",
  "a@example.com\nb@example.com",
  "Ann <a@example.com>",
  '"a@example.org"@example.com',
  "a@example.org@example.com",
  "a＠example.com",
  "\u212aim@example.com",
  "a@exаmple.com",
  "a@example",
  `${"a".repeat(250)}@example.com`,
])("%j is not one plain address", (typed) => {
  expect(asAddress(typed)).toBeNull();
});
