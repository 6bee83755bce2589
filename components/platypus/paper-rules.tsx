import type { ReactNode } from "react";
import { useWords } from "#words";
import { colourOf, makeTileSet, type Rules, WORDS, wordName, wordOf } from "@/games/platypus/public";
import { RulesPart } from "../paper/rules-sheet";
import { bold } from "../rules/parts";
import { Glyph } from "./tile-art";

/** The rules for a table, where no server deals, hides or counts. They leave out what the set has no tile for. */
export function PaperRules({ rules, mostSeats }: { rules: Rules; mostSeats: number }): ReactNode {
  const t = useWords();
  const { rows, columns, handSize, decks, matchOn, endAtTiles, stalemateRounds, pairPoints, trioPoints } = rules;
  const tiles = makeTileSet(rules);
  const words = WORDS.filter((word) => tiles.some((face) => wordOf(face) === word));
  const hasRainbows = tiles.some((face) => colourOf(face) === "rainbow");
  return (
    <>
      <RulesPart title={t("platypus-paper:setUp.title")}>
        <p>{t("platypus-paper:setUp.goal", { seats: mostSeats })}</p>
        <p>{t("platypus-paper:setUp.deal", { count: tiles.length, rows, columns, handSize, decks })}</p>
        <p>{t("platypus-paper:setUp.order")}</p>
      </RulesPart>
      <RulesPart title={t("platypus-paper:turn.title")}>
        <p>{t.rich("platypus-paper:turn.reveal", { b: bold })}</p>
        <p>{t.rich("platypus-paper:turn.score", { b: bold, matchOn })}</p>
        {hasRainbows && matchOn === "face" && <p>{t("platypus-paper:turn.rainbows")}</p>}
        <p>{t.rich("platypus-paper:turn.act", { b: bold, despiteMatch: String(rules.actionDespiteMatch) })}</p>
        <p>{t.rich("platypus-paper:turn.pass", { b: bold })}</p>
        <p>{t("platypus-paper:turn.end", { scoreAgain: String(rules.scoreAgain) })}</p>
      </RulesPart>
      <RulesPart title={t("platypus-paper:actions.title")}>
        <ul>
          {words.map((word) => (
            <li key={word} className="grid grid-cols-[1.3em_1fr] gap-[0.5em]">
              <Glyph word={word} />
              <span>{t.rich(`platypus-paper:action.${word}`, { b: bold, word: t(wordName(word)) })}</span>
            </li>
          ))}
        </ul>
        <p>{t("platypus-paper:actions.limits")}</p>
      </RulesPart>
      <RulesPart title={t("platypus-paper:end.title")}>
        <p>{t("platypus-paper:end.when", { endAtTiles, stalemateRounds })}</p>
        {rules.finishRound && <p>{t("platypus-paper:end.finishRound")}</p>}
        <p>
          {t.rich("platypus-paper:end.count", {
            b: bold,
            pairPoints,
            trioPoints,
            handsScore: String(rules.handsScore),
          })}
        </p>
        {hasRainbows && <p>{t("platypus-paper:end.rainbows")}</p>}
        <p>{t("paper:winner")}</p>
      </RulesPart>
    </>
  );
}
