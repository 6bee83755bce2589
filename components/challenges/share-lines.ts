import type { Translator } from "@/messages/translator";
import type { ChallengeView } from "@/server/api/types";
import { titleOf } from "./wording";

const BAR_LENGTH = 5;
const MOST_LEVELS = 10;

/** A few lines to paste into a chat. They are made from scores and ranks alone, so they tell nothing of the deal. */
export function shareLines(t: Translator, challenge: ChallengeView): string {
  const { own, ended, daily } = challenge;
  if (!own?.result) return titleOf(t, challenge);
  const { score, rank, botPoints, levels } = own.result;
  const filled = Math.ceil((BAR_LENGTH * (ended - rank + 1)) / ended);
  const squares = `${"🟦".repeat(Math.min(levels ?? 0, MOST_LEVELS))}🏁`;
  const lines = [
    titleOf(t, challenge),
    botPoints === null
      ? t("challenges:share.run", { squares, points: score })
      : t("challenges:share.duel", { points: score + botPoints, botPoints, status: own.status }),
    t("challenges:share.rank", { bar: "🟩".repeat(filled) + "⬜".repeat(BAR_LENGTH - filled), rank, ended }),
  ];
  if (daily && daily.streak > 1) lines.push(t("challenges:share.streak", { days: daily.streak }));
  return lines.join("\n");
}
