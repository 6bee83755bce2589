import { expect, test } from "vitest";
import { platypus } from "./index";
import { choices, draw, eventsSeen, opened, pass, play, refusal, reveal, score } from "./testing/moves";
import { position } from "./testing/position";

const game = position({ board: "DRAW:red  TAKE:blue/SWAP:green  .  FLIP:yellow" });
const faces = (state) => platypus.view(state, null).cells.map(({ face }) => face);

test("a reveal shows the top tile to everybody", () => {
  expect(faces(play(game, reveal(1)))).toEqual([null, "SWAP:green", null, null]);
  expect(eventsSeen(game, reveal(1), null)).toEqual([{ type: "revealed", seat: 0, cell: 1, face: "SWAP:green" }]);
});

test("a turn starts with exactly two reveals", () => {
  expect(refusal(game, pass)).toBe("Start your turn by revealing a tile.");
  expect(refusal(play(game, reveal(0)), draw(0))).toBe("Reveal a second tile first.");
  expect(refusal(opened(game), reveal(3))).toBe("You cannot reveal another tile this turn.");
});

test("only a face-down tile can be revealed", () => {
  const state = play(game, reveal(1));
  expect(choices(state)).toEqual({ reveal: [0, 3], score: [], pass: false });
  expect(refusal(state, reveal(1))).toBe("That tile is already face up.");
  expect(refusal(state, reveal(2))).toBe("There is no tile in that cell.");
  expect(refusal(state, reveal(4))).toBe("There is no tile in that cell.");
});

test("with one occupied cell there is one reveal, however high its stack", () => {
  const state = play(position({ board: ".  TAKE:red/DRAW:red", hands: ["DRAW:blue", ""] }), reveal(1));
  expect(platypus.view(state, null).phase).toBe("decide");
  expect(play(state, score([1], "DRAW:blue")).board).toEqual([[], ["TAKE:red"]]);
});

test("after a pass the tiles turn down and the next seat plays", () => {
  const state = play(opened(game), pass);
  expect(faces(state)).toEqual([null, null, null, null]);
  expect([platypus.turn(state), platypus.turnsPlayed(state)]).toEqual([1, 1]);
  expect(eventsSeen(opened(game), pass, 1)).toEqual([
    { type: "passed", seat: 0 },
    { type: "turnEnded", seat: 0 },
  ]);
});

test("only the mover has moves", () => {
  expect(refusal(game, reveal(0), 1)).toBe("It is not your turn.");
  expect(platypus.legalMoves(game, 1)).toEqual([]);
  expect(platypus.view(game, 1).choices).toBeNull();
});
