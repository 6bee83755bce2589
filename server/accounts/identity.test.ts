import { expect, test } from "vitest";
import { asAddress, displayAddress, nameKey, parseName } from "./identity";

test.each([
  ["  Ann \u00a0Lee ", "Ann Lee"],
  ["O’Neil", "O'Neil"],
  ["Zoe\u0308", "Zoë"],
  ["李雷", "李雷"],
  ["Marcel·la", "Marcel·la"],
  ["Jan ‘t Hart", "Jan 't Hart"],
  ["Anne‑Marie", "Anne-Marie"],
  ["ジョン・スミス", "ジョン・スミス"],
  ["\u200fג׳ורג׳\u200e", "ג׳ורג׳"],
  ["محمد\u200cعلی", "محمد\u200cعلی"],
  ["علی\u200cرضا", "علی\u200cرضا"],
  ["ශ්\u200dරී", "ශ්\u200dරී"],
  ["葛\u{e0100}城", "葛\u{e0100}城"],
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
  ["محمد\u200cعلی", "محمدعلی"],
  ["Straße", "STRASSE"],
  ["ẞ", "ss"],
  ["ΟΔΟΣ", "οδοσ"],
  ["Ａｎｎ", "ann"],
])("%s and %s are one name", (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

test.each([
  [" Ann@Example.COM ", "ann@example.com"],
  ["tom&ann@example.com", "tom&ann@example.com"],
  ["Ben@BÜCHER.example", "ben@xn--bcher-kva.example"],
  ["ben@xn--bcher-kva.example", "ben@xn--bcher-kva.example"],
  ["ann@faß.example", "ann@xn--fa-hia.example"],
  ["Jo\u0308rg@example.com", "jörg@example.com"],
  ["иван@пример.рф", "иван@xn--e1afmkfd.xn--p1ai"],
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
  "a..b@example.com",
  "a&b@example.com\r\nBcc: c",
  "a\u200bb@example.com",
  "a@1.2.3.4",
  `${"a".repeat(250)}@example.com`,
])("%j is not one plain address", (typed) => {
  expect(asAddress(typed)).toBeNull();
});

test.each([
  ["Ann!", "“!” (U+0021)"],
  ["Ann😀", "“😀” (U+1F600)"],
  ["An\u200cn", "the invisible character U+200C"],
  ["\u200dمحمد", "the invisible character U+200D"],
  ["Ann\ufe0f", "the invisible character U+FE0F"],
])("the refusal of %j names %s", (typed, character) => {
  expect(() => parseName(typed)).toThrow(`A name cannot hold ${character}.`);
});

test("an address is shown with its domain in its own letters", () => {
  expect(displayAddress("ben@xn--bcher-kva.example")).toBe("ben@bücher.example");
});
