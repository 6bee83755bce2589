import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeScratchFolder, removeFolder } from "@/test/support/folders";
import { buildWords } from "./build-words.js";

const SITE = {
  "messages/en/shop.json": JSON.stringify({ title: "Shop", buy: "Buy {count, number}", "size.s": "S", "size.m": "M" }),
  "app/layout.tsx": 'export default "layout";',
  "app/about/page.tsx": 'export default "about/page";',
  "app/shop/page.tsx":
    'import { Buy } from "../../components/buy"; export default ["shop/page", Buy, t("shop:title")];',
  "components/buy.tsx": '"use client"; import { size } from "./size"; export const Buy = [size, t("shop:buy")];',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the source of a template.
  "components/size.ts": "export const size = (which) => t(`shop:size.${which}`);",
};

async function build(changes = {}) {
  const root = makeScratchFolder();
  onTestFinished(() => removeFolder(root));
  for (const [file, text] of Object.entries({ ...SITE, ...changes })) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), text);
  }
  const faults = await buildWords(root);
  return { faults, read: (name) => readFileSync(path.join(root, "messages/generated", name), "utf8") };
}

test("a page gets the keys of its client components alone, and each key's parameters are typed", async () => {
  const { faults, read } = await build();
  expect(faults).toEqual([]);
  expect(JSON.parse(/default (.*) as /.exec(read("pages.ts"))[1])).toEqual({
    layout: [],
    "about/page": [],
    "shop/page": ["shop:buy", "shop:size.s", "shop:size.m"],
  });
  expect(read("keys.ts")).toContain('"shop:buy": { count: number };');
});

test("a translation that lags behind stops no build, and only its sound messages are kept", async () => {
  const outdated = JSON.stringify({ title: "Tienda", buy: "Comprar {cuantos}", gone: "Ya no" });
  const { faults, read } = await build({ "messages/es/shop.json": outdated, "messages/de/shop.json": "{" });
  expect(faults).toEqual([]);
  expect(JSON.parse(/default (.*) as /.exec(read("translations.ts"))[1])).toEqual({
    de: "{}",
    es: '{"shop:title":"Tienda"}',
  });
});

test.each([
  [
    { "server/sell.ts": 'export const key = "shop:sell";' },
    "server/sell.ts uses shop:sell, which the catalogue lacks.",
  ],
  [{ "games/sell.ts": 'message("shops:buy");' }, "games/sell.ts uses shops:buy, which the catalogue lacks."],
  [{ "messages/en/old.json": '{"word": "Old"}', "server/old.test.ts": '"old:word"' }, "Nothing uses old:word"],
  [{ "messages/en/bad.json": '{"count": "{count, plural, one {#}"}' }, "bad:count in en is not a valid ICU message"],
  [{ "app/about/page.tsx": "export default 1;" }, 'app/about/page.tsx must export withWords("about/page"'],
])("%j fails the build", async (changes, fault) => {
  expect((await build(changes)).faults).toEqual([expect.stringContaining(fault)]);
});
