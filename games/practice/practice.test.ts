import { expect, test } from "vitest";
import { games } from "../index";
import { startPractice } from "./public";

test.each(games)("the tutorial of $title plays to the learner's win, and takes no other move", ({ id, tutorial }) => {
  const start = startPractice(id);
  expect(() => start.play(tutorial.steps[1].move)).toThrow("learn:followCoach");
  const end = tutorial.steps.reduce((practice, { move }) => practice.play(move), start);
  expect(end).toMatchObject({ progress: 1, advice: tutorial.farewell, shown: { outcome: { winners: [0] } } });
});
