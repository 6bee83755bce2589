import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { cellName } from "./public";

test("a cell is named by its column's letter and its row's number", () => {
  expect([cellName(0, 6), cellName(13, 6), cellName(19, 5), cellName(143, 12)]).toEqual(["A1", "B3", "E4", "L12"]);
});

test("the browser gets no engine, zod or hashing", async () => {
  const entry = fileURLToPath(new URL("public.ts", import.meta.url));
  const { metafile } = await build({ entryPoints: [entry], bundle: true, write: false, metafile: true });
  const files = Object.keys(metafile.inputs).map((path) => basename(path));
  expect(files.sort()).toEqual([
    "cell-name.ts",
    "count-pile.ts",
    "matching.ts",
    "message.ts",
    "public.ts",
    "remember-board.ts",
    "tile-set.ts",
    "tiles.ts",
    "word-name.ts",
  ]);
});
