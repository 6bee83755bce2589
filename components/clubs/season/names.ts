import type { SeasonView } from "@/server/api/types";

export type Pairing = SeasonView["pairings"][number];

export const nameOf = ({ entrants }: SeasonView, entrant: number | null): string => entrants[entrant ?? -1]?.name ?? "";

export const isYours = ({ you }: SeasonView, { first, second }: Pairing): boolean =>
  you !== null && (first === you || second === you);

export const pairingsIn = (season: SeasonView, round: number): Pairing[] =>
  season.pairings.filter((pairing) => pairing.round === round);

export const hasWon = ({ result, first, second }: Pairing, entrant: number): boolean =>
  (result === "firstWon" && entrant === first) || (result === "secondWon" && entrant === second);
