import type { ChallengeView } from "@/server/api/types";

interface DailyPlace {
  readonly day?: string;
  readonly board?: string | null;
  readonly club?: string;
}

export function dailyPath(game: string, place: DailyPlace = {}): string {
  const query = new URLSearchParams(Object.entries(place).filter(([, value]) => value));
  return query.size > 0 ? `/daily/${game}?${query}` : `/daily/${game}`;
}

export const pathOf = ({ code, game, daily, club }: ChallengeView): string =>
  daily ? dailyPath(game, { day: daily.day, board: daily.board, club: club?.id }) : `/c/${code}`;
