import type { Strength } from "@/games/bots";
import { badgesFor } from "@/games/progress/badges";
import { starsFor } from "@/games/progress/public";
import type { Review } from "@/games/review";
import { type StoredMatch, type StoredSeat, standingIn } from "@/server/matches/store/stored-match";
import { RELAXED_SUFFIX } from "@/server/rulesets/present-ruleset";
import { badgeKey, botKey, starKey } from "./achievements";

const PRACTICE_SUFFIX = /-practice-\d+$/;

/** The ruleset whose stars a run earns. Practice earns those of the ruleset that it was made from. */
export const starRulesetOf = ({ ruleset }: StoredMatch): string => ruleset.id.replace(PRACTICE_SUFFIX, "");

/** Nothing had to be remembered under open recall, and a challenge's deal may have been known beforehand. */
const testsMemory = ({ recall, policy, dailyOn }: StoredMatch, seat: StoredSeat): boolean =>
  recall !== "open" && !seat.hasOpenRecall && policy.device === null && (policy.isOnSoloBoard || dailyOn !== null);

/** Whether the seat can earn badges and climb the ladder. Home-made rules could make either as easy as one likes. */
function countsInFull(match: StoredMatch, seat: StoredSeat): boolean {
  const { ruleset, policy } = match;
  const hasSiteRules = ruleset.status !== "unlisted" || ruleset.id.endsWith(RELAXED_SUFFIX);
  return testsMemory(match, seat) && policy.countsForPlayer && hasSiteRules;
}

export const earnsStars = (match: StoredMatch, seat: StoredSeat): boolean =>
  match.policy.isSolo &&
  (countsInFull(match, seat) || (testsMemory(match, seat) && PRACTICE_SUFFIX.test(match.ruleset.id)));

export const canEarn = (match: StoredMatch, seat: StoredSeat): boolean =>
  countsInFull(match, seat) || earnsStars(match, seat);

function hasWon(match: StoredMatch, seat: StoredSeat): boolean {
  const winners = standingIn(match)?.winners ?? [];
  return !match.policy.isSolo && match.departures.length === 0 && winners.length === 1 && winners[0] === seat.number;
}

/** The ladder is climbed one against one. */
export function findBeatenBot(match: StoredMatch, seat: StoredSeat): Strength | null {
  if (match.seats.length !== 2 || !countsInFull(match, seat) || !hasWon(match, seat)) return null;
  return match.seats.find(({ bot }) => bot !== null)?.bot ?? null;
}

/** The keys of all that the seat's holder achieved in the match, whether or not they had it before. */
export function judgeMatch(match: StoredMatch, seat: StoredSeat, review: Review): string[] {
  const bots = match.seats.map(({ bot }) => bot);
  const performance = { review, seat: seat.number, hasWon: hasWon(match, seat), bots };
  const badges = countsInFull(match, seat) ? badgesFor(performance) : [];
  const beaten = findBeatenBot(match, seat);
  const levels = earnsStars(match, seat) ? (review.highlights[seat.number]?.levels ?? []) : [];
  return [
    ...badges.map(badgeKey),
    ...(beaten ? [botKey(match.game.id, beaten)] : []),
    ...levels.flatMap((cleared) =>
      Array.from({ length: starsFor(cleared) }, (_, index) => starKey(starRulesetOf(match), cleared.level, index + 1)),
    ),
  ];
}
