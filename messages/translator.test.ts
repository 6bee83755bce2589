import compile from "@eloqnt/icu-minify/compile";
import { expect, test } from "vitest";
import { createTranslator } from "./translator";

const texts = {
  tiles: "{count, plural, one {# tile} other {# tiles}}",
  took: "{name} took {what}.",
  rules: "Read <link>the rules</link>, {name}.",
};
const messages = Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, compile(text)]));
const t = createTranslator({ locale: "en-GB", messages });

test("messages and lists in a parameter's place are worded too, also after a trip through JSON", () => {
  const what = ["a hat", { key: "tiles", params: { count: 1 } }, { key: "tiles", params: { count: 1200 } }];
  const stored = JSON.parse(JSON.stringify({ key: "took", params: { name: "Ann", what } }));
  expect(t(stored)).toBe("Ann took a hat, 1 tile and 1,200 tiles.");
});

test("what a person typed is never read as a message", () => {
  const name = "<link>{count}</link> #";
  expect(t.parts("rules", { name, link: (inside) => ({ inside }) })).toEqual([
    "Read ",
    { inside: ["the rules"] },
    `, ${name}.`,
  ]);
});

test("a stored key that the catalogue no longer has is shown as it is", () => {
  expect(t({ key: "gone:key" })).toBe("gone:key");
});
