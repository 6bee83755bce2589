// The rules allow games that all but never end, so work is counted in moves.

/** For one job, unless its caller allows another number. */
export const MOST_MOVES = 2_000_000;
export const MOST_MOVES_PER_GAME = 10_000;
export const MOST_GAMES = 100_000;
/** A bot that lasts this long in one level, about ten minutes of play, is taken never to lose it. */
export const MOST_MOVES_PER_TRIAL = 600;
