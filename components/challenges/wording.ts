import type { Translator } from "@/messages/translator";
import type { ChallengeView } from "@/server/api/types";
import { gameUi } from "../games";

/** A margin shows its sign, so that it is not taken for points. */
export const formatScore = (t: Translator, score: number, isMargin: boolean): string =>
  t.number(score, { signDisplay: isMargin ? "exceptZero" : "auto" });

type Titled = Pick<ChallengeView, "game" | "creator" | "season"> & Partial<Pick<ChallengeView, "daily">>;

export function titleOf(t: Translator, { game: id, daily, creator, season }: Titled): string {
  if (season) return t("challenges:title.round", { club: season.club, number: season.number, round: season.round });
  const game = gameUi(id).title;
  if (daily) return t("challenges:title.daily", { game, number: daily.number });
  return creator ? t("challenges:title.byCreator", { game, creator }) : t("challenges:title.plain", { game });
}
