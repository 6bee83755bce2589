import { expect, test } from "vitest";
import { games } from "@/games";
import { BOT_PROFILES } from "@/games/bots";
import { WORDS } from "@/games/platypus/public";
import { translatorFor } from "./catalogues";
import { english } from "./languages";
import { LANGUAGES, pickLocale } from "./locales";
import { playerName } from "./player-name";
import { rulesetName } from "./ruleset-name";
import { translateText } from "./translator";

const spanish = translatorFor("es-ES");
const bots = Object.values(BOT_PROFILES).map(({ name }) => `${name} (bot)`);
const shipped = games.flatMap(({ rulesets }) => rulesets.map(({ name }) => name));

test.each([...bots, "Guest", "Ann (guest)", "A former player"])(
  "%s is translated, and in English is as stored",
  (name) => {
    expect(translateText(english, playerName(name))).toBe(name);
    expect(spanish.player(name)).not.toBe(name);
    expect(spanish("match-card:toMove", { name })).toContain(spanish.player(name));
  },
);

test.each([...shipped, "Ours (draft)", "Classic (relaxed) (practice 3)"])("so is the ruleset %s", (name) => {
  expect(rulesetName(name)).not.toBe(name);
  expect(translateText(english, rulesetName(name))).toBe(name);
});

test("what people have named is left alone", () => {
  expect(["Raven", "Classic", "guest"].map(spanish.player)).toEqual(["Raven", "Classic", "guest"]);
  expect(rulesetName("Classic (ours)")).toBe("Classic (ours)");
});

test.each(Object.keys(LANGUAGES))("the tile words in %s differ from each other, and fit a tile", (language) => {
  const words = WORDS.map((word) => translatorFor(pickLocale(language, null))(`tile-words:${word}`));
  expect(new Set(words).size).toBe(WORDS.length);
  expect(words.filter((word) => word.length > 8)).toEqual([]);
});
