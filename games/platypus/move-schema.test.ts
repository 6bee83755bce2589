import { expect, test } from "vitest";
import { describeIssues } from "../input/issues";
import { moveSchema } from "./move-schema";

test("a move has one spelling", () => {
  const written = { tiles: ["TAKE:red", "DRAW:red"], by: 0, cells: [10, 9], type: "score" };
  expect(JSON.stringify(moveSchema.parse(written))).toBe(
    '{"type":"score","cells":[9,10],"tiles":["DRAW:red","TAKE:red"]}',
  );
});

test.each([
  [null, "A move must be an object with a type."],
  [{ type: "jump" }, "type must be reveal, score, pass, draw, swap, flip, pile, steal, take, peek or move."],
  [{ type: "reveal" }, "cell must be a whole number, 0 or more."],
  [{ type: "draw", deck: -1 }, "deck must be a whole number, 0 or more."],
  [{ type: "steal", seat: "1" }, "seat must be a whole number, 0 or more."],
  [{ type: "swap", cell: 0, tile: "DRAW" }, "tile must be a face: a word in capitals, a colon and a colour."],
  [{ type: "score", cells: [0, 1.5], tiles: [] }, "cells[1] must be a whole number, 0 or more."],
  [{ type: "score", cells: [0, 1, 2, 3], tiles: [] }, "cells must hold at most 3 cells."],
  [{ type: "score", cells: [0, 1] }, "tiles must be a list of tiles from your hand; it may be empty."],
  [{ type: "score", cells: [0], tiles: Array(401).fill("DRAW:red") }, "tiles must hold at most 400 tiles."],
])("malformed move %$ is refused, naming its field", (move, message) => {
  expect(describeIssues(moveSchema.safeParse(move).error)).toBe(message);
});
