/** In the order in which they are shown. */
export const MEASURE_UNITS = {
  firstSeatWins: "share",
  seatGap: "share",
  turns: "perGame",
  handOvers: "perGame",
  actionShare: "share",
  rarestAction: "perGame",
  levelsCleared: "perGame",
  score: "perGame",
  leadChanges: "perGame",
} as const;

export type Measure = keyof typeof MEASURE_UNITS;

export const MEASURES = Object.keys(MEASURE_UNITS) as readonly Measure[];
