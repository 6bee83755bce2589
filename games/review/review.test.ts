import { describe, expect, test } from "vitest";
import { cascade } from "../cascade";
import { includesPlace, placesOf, withoutCards } from "../cascade/places";
import { position as grid, parseMove } from "../cascade/testing/position";
import { makeDealKey, openStream } from "../engine/deal";
import { showEvent } from "../engine/events";
import { playEntry, startPlay } from "../engine/replay";
import { platypus } from "../platypus";
import { followBoard } from "../platypus/remember-board";
import { pass, reveal, take } from "../platypus/testing/moves";
import { position } from "../platypus/testing/position";
import { wordOf } from "../platypus/tiles";
import { addTallies, recallOf, shareOf, startReview } from "./index";

// Players that always take a known match, and know a face for `span` turns.

function platypusPlayer(span, stream) {
  const stacks = Array.from({ length: 36 }, () => [null]);
  return {
    see: (event, turn) => followBoard(stacks, event, (face) => ({ word: wordOf(face), turn })),
    choose({ choices, cells, hand }, moves, turn) {
      if (choices.pass) return moves.find(({ type }) => type === "score") ?? moves[stream.below(moves.length)];
      const wordAt = (cell) => (turn - stacks[cell].at(-1)?.turn <= span ? stacks[cell].at(-1).word : undefined);
      const wanted = [...hand, ...cells.flatMap(({ face }) => face ?? [])].map(wordOf);
      const known = choices.reveal.filter(wordAt);
      const isFirst = !cells.some(({ face }) => face);
      const paired = (cell) => isFirst && known.some((other) => other !== cell && wordAt(other) === wordAt(cell));
      return reveal(
        known.find((cell) => wanted.includes(wordAt(cell)) || paired(cell)) ??
          choices.reveal[stream.below(choices.reveal.length)],
      );
    },
  };
}

function cascadePlayer(span, stream) {
  let known = [0, 1, 2, 3].map(() => [null, null, null, null]);
  return {
    see(event, turn) {
      if (event.type === "flipped") known[event.column][event.row] = { face: event.face, turn };
      if (event.type === "scored")
        known = withoutCards(
          known,
          event.sets.flatMap(({ cards }) => cards),
        );
      if (event.type === "rowFell") for (const cards of known) cards.push(null);
    },
    choose({ phase, columns, chain }, moves, turn) {
      if (phase === "reveal") {
        known = columns.map((cards) => cards.map((face) => ({ face, turn })));
        return { type: "stop" };
      }
      const wanted = chain[0] && columns[chain[0].column][chain[0].row];
      const fits = ({ column, row }) => known[column][row]?.face === wanted && turn - known[column][row]?.turn <= span;
      const place = placesOf(known).find((place) => fits(place) && !includesPlace(chain, place));
      return place ? { type: "flip", ...place } : moves[stream.below(moves.length)];
    },
  };
}

function reviewedMatches(game, makePlayer, span) {
  return Array.from({ length: 30 }, (_, seed) => {
    const setUp = { rules: game.rulesets[0].rules, seats: 2, dealKey: makeDealKey(String(seed), []), people: [0, 1] };
    const players = [0, 1].map((seat) => makePlayer(span, openStream(setUp.dealKey, `player ${seat}`)));
    const entries = [];
    let play = startPlay(game, setUp);
    for (let by = 0; by !== null; by = game.turn(play.state)) {
      const turn = game.turnsPlayed(play.state);
      entries.push({
        by,
        at: 0,
        move: players[by].choose(game.view(play.state, by), game.legalMoves(play.state, by), turn),
      });
      const step = playEntry(game, play, entries.at(-1));
      for (const [seat, player] of players.entries())
        for (const event of step.events) player.see(showEvent(event, seat, "shown"), turn);
      play = step.state;
    }
    const inProgress = startReview(game, setUp);
    for (const entry of entries) inProgress.note(entry);
    const review = inProgress.finish();
    expect(review.scores.at(-1).scores).toEqual(game.scores(play.state));
    return review.seats;
  }).flat();
}

describe.each([
  [platypus.id, platypus, platypusPlayer],
  [cascade.id, cascade, cascadePlayer],
])("in %s", (_id, game, makePlayer) => {
  const total = (seats, key) => seats.reduce((sum, seat) => sum + seat[key], 0);
  const recall = (span) => {
    const seats = reviewedMatches(game, makePlayer, span);
    return recallOf({ fromMemory: total(seats, "fromMemory"), missed: total(seats, "missed") });
  };

  test("perfect recall comes out at 100%, and shorter memories in order", () => {
    const recalls = [Infinity, 4, 1, -1].map(recall);
    expect(recalls[0]).toBe(1);
    expect(recalls).toEqual([...new Set(recalls)].sort((a, b) => b - a));
  });

  test("the forgetting curve falls where the memory ends", () => {
    const curve = addTallies(reviewedMatches(game, makePlayer, 2).map(({ curve }) => curve)).map(shareOf);
    expect(curve.slice(0, 2)).toEqual([1, 1]);
    expect(curve[2]).toBeLessThan(0.8);
  });

  test("for a player with no memory, the curve is low at every age", () => {
    const curve = addTallies(reviewedMatches(game, makePlayer, -1).map(({ curve }) => curve));
    expect(curve.filter((tally) => tally.chances > 50 && shareOf(tally) > 0.5)).toEqual([]);
  });
});

function notes(game, start, moves) {
  const reviewer = game.review.follow(start);
  let state = start;
  return moves.flatMap((move) => {
    const [before, step] = [state, game.apply(state, game.turn(state), move, 0)];
    state = step.state;
    return reviewer.note(before, step);
  });
}

test("a Platypus miss marks the forgotten tile, and a tile that was uncovered is not known", () => {
  const start = position({
    board: "DRAW:red  SWAP:red/TAKE:red  DRAW:blue  PILE:red  SWAP:blue  FLIP:red  STEAL:red",
    hands: ["", ""],
  });
  const moves = [reveal(0), reveal(1), take(1), reveal(2), reveal(3), pass, reveal(4), reveal(1)];
  expect(notes(platypus, start, moves)).toEqual([
    { seat: 1, kind: "missed", ages: [1], spots: [0] },
    { seat: 0, kind: "luck", ages: [], spots: [] },
  ]);
});

test("a Platypus match that is revealed every turn, and never scored, is remembered once by each player", () => {
  const start = position({ board: "DRAW:red  DRAW:blue  PILE:red  SWAP:blue" });
  const moves = Array.from({ length: 6 }, () => [reveal(0), reveal(1), pass]).flat();
  expect(notes(platypus, start, moves).map(({ seat, kind }) => `${seat} ${kind}`)).toEqual([
    "0 luck",
    "1 memory",
    "0 memory",
  ]);
});

test("a Cascade card is remembered where it has fallen to", () => {
  const moves = "a1 b1 a2 c1 a1".split(" ").map(parseMove);
  expect(notes(cascade, grid("AB AC BD", { columns: 3, height: 2 }), moves)).toEqual([
    { seat: 0, kind: "luck", ages: [], spots: [] },
    { seat: 0, kind: "memory", ages: [1], spots: [3], face: "B" },
  ]);
});
