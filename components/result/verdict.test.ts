import { expect, test } from "vitest";
import { english } from "@/messages/languages";
import { judgeResult } from "./verdict";

function read({ winners, you = 0, device = null, scores = [20, 10], departures = [], isBot = false }) {
  const players = ["Ann", "Bob"].map((name, seat) => ({
    name,
    isBot: isBot && seat === 1,
    departure: departures[seat],
  }));
  const { mood, title, notes } = judgeResult({ you, device, scores, players, outcome: { winners } }, null);
  return [mood, ...[title, ...notes].map((line) => english(line))].join(" | ");
}

test.each([
  [{ winners: [0] }, "win | You won"],
  [{ winners: [0], you: 1 }, "loss | Ann won | Well played. The next deal starts level."],
  [{ winners: [0], you: 1, scores: [20, 19] }, "loss | Ann won | So close: only 1 point in it."],
  [{ winners: [0, 1] }, "tie | You share the win with Bob"],
  [{ winners: [0], departures: [null, "resign"] }, "win | You won | Bob resigned."],
  [{ winners: [1], departures: ["resign"] }, "loss | Bob won | There is always another deal."],
  [{ winners: [1], departures: ["timeout"] }, "loss | Bob won | Your time ran out. It happens to everybody."],
  [{ winners: [0], you: null, departures: [null, "timeout"] }, "watched | Ann won | Bob ran out of time."],
  [{ winners: [0, 1], you: null }, "watched | Ann and Bob share the win"],
  [{ winners: [0], you: 1, device: {} }, "win | Ann won"],
  [{ winners: [0, 1], device: {} }, "tie | Ann and Bob share the win"],
  [{ winners: [1], device: {}, isBot: true }, "loss | Bob won"],
])("%j reads as %s", (result, expected) => {
  expect(read(result)).toBe(expected);
});
