import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { chainPoints, type Rules } from "@/games/cascade/public";
import { RulesPart } from "../paper/rules-sheet";
import { bold } from "../rules/parts";
import { chainLengths, longestScored } from "./chain-lengths";
import { countDeck } from "./paper-deck";

/** A longer table is set smaller, to keep the rules on one page. */
const LONG_TABLE = 24;

/** Only the lengths that this deck and grid can make. */
function Points({ rules }: { rules: Rules }): ReactNode {
  const t = useWords();
  const possible = Math.min(countDeck(rules).perType, rules.columns * rules.height);
  const longest = Math.min(longestScored(rules), possible);
  return (
    <div className="pt-[0.8em] [column-span:all]">
      <RulesPart title={t("cascade-paper:points.title")}>
        <dl
          className={clsx(
            "mt-[0.35em] flex flex-wrap gap-[0.25em] tabular-nums",
            longest > LONG_TABLE && "text-[0.75em]",
          )}
        >
          {chainLengths(longest).map((length) => (
            <div key={length} className="flex gap-[0.4em] rounded-sm border border-current/40 px-[0.4em]">
              <dt>
                {length === longest && longest < possible
                  ? t("cascade-paper:points.orMore", { length })
                  : t("cascade-paper:points.length", { length })}
              </dt>
              <dd className="font-extrabold">{t.number(chainPoints(length, rules))}</dd>
            </div>
          ))}
        </dl>
      </RulesPart>
    </div>
  );
}

/** Versus, the form of the game that needs no clock. */
export function PaperRules({ rules, mostSeats }: { rules: Rules; mostSeats: number }): ReactNode {
  const t = useWords();
  const { columns, height, startRows, types, target, rowEveryTurns } = rules;
  const deck = countDeck(rules);
  const percent = (share: number): string => t.number(share, { style: "percent", maximumFractionDigits: 1 });
  return (
    <>
      <RulesPart title={t("cascade-paper:setUp.title")}>
        <p>{t("cascade-paper:setUp.goal", { seats: mostSeats })}</p>
        <p>{t("cascade-paper:setUp.deal", { ...deck, types, columns, startRows })}</p>
      </RulesPart>
      <RulesPart title={t("cascade-paper:turn.title")}>
        <p>{t.rich("cascade-paper:turn.flip", { b: bold })}</p>
        <p>{t.rich("cascade-paper:turn.score", { b: bold })}</p>
      </RulesPart>
      {deck.bonusCards > 0 && (
        <RulesPart title={t("cascade-paper:bonus.title")}>
          <p>{t("cascade-paper:bonus.pair", { seconds: rules.bonusMs / 1000 })}</p>
          {rules.bonusMode === "select" && <p>{t("cascade-paper:bonus.picks")}</p>}
          <p>{t("cascade-paper:bonus.after")}</p>
        </RulesPart>
      )}
      <RulesPart title={t("cascade-paper:rows.title")}>
        <p>{t("cascade-paper:rows.when", { turns: rowEveryTurns, columns, hasBonus: String(deck.bonusCards > 0) })}</p>
        <p>{t("cascade-paper:rows.deal")}</p>
      </RulesPart>
      <RulesPart title={t("cascade-paper:end.title")}>
        <p>{t.rich("cascade-paper:end.when", { b: bold, target, height })}</p>
        <p>{t("paper:winner")}</p>
      </RulesPart>
      <RulesPart title={t("cascade-paper:differences.title")}>
        <p>{t("cascade-paper:differences.deck")}</p>
        {deck.bonusCards > 0 && (
          <p>
            {t("cascade-paper:differences.bonus", {
              here: percent(deck.bonusCards / deck.count),
              there: percent(rules.bonusPercent / 100),
            })}
          </p>
        )}
      </RulesPart>
      <Points rules={rules} />
    </>
  );
}
