import { expect, test } from "vitest";
import { AREA, behind, layOut } from "./layout";
import { usualPaper } from "./papers";

const TILE = { width: 35, height: 35 };
const numbered = (count) => Array.from({ length: count }, (_, index) => String(index));

test.each([1, 35, 36, 54, 400])("%i pieces each get one place of their own, inside the printed area", (count) => {
  const sheets = layOut(numbered(count), TILE);
  expect(sheets).toHaveLength(Math.ceil(count / 35));
  expect(sheets.flatMap((sheet) => sheet.map(({ face }) => face)).sort()).toEqual(numbered(count).sort());
  for (const sheet of sheets) {
    expect(new Set(sheet.map(({ x, y }) => `${x} ${y}`)).size).toBe(sheet.length);
    expect(sheet.filter(({ x, y }) => x < 5 || y < 5 || x + 40 > AREA.width || y + 40 > AREA.height)).toEqual([]);
  }
});

test("the back of a row's only piece is at the other end of that row", () => {
  const [sheet] = layOut(numbered(6), TILE);
  expect(behind(sheet[5], TILE)).toEqual({ x: sheet[4].x, y: sheet[5].y });
});

test("equal faces are shared out among the sheets", () => {
  const faces = ["A", "B", "C"].flatMap((face) => Array(30).fill(face));
  const counts = layOut(faces, TILE).map((sheet) => sheet.filter(({ face }) => face === "A").length);
  expect(counts).toEqual([10, 10, 10]);
});

test("colours that repeat in step with the sheets still reach every sheet", () => {
  const faces = [..."RRYYGGBB*".repeat(8)];
  expect(layOut(faces, TILE).map((sheet) => new Set(sheet.map(({ face }) => face)).size)).toEqual([5, 5, 5]);
});

test.each([
  ["en-US,en;q=0.9", "letter"],
  ["fr-ca", "letter"],
  ["es-419,es;q=0.9", "letter"],
  ["en-GB,en-US;q=0.9", "a4"],
  ["zh-Hant-TW,en-US;q=0.5", "a4"],
  ["de", "a4"],
  [null, "a4"],
])("a browser that asks for %s gets %s", (languages, paper) => {
  expect(usualPaper(languages)).toBe(paper);
});
