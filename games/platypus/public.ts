// All of Platypus that the browser may import. Nothing here may pull in the engine, zod or hashing.

export { cellName } from "./cell-name";
export { countPile } from "./count-pile";
export { findUnmatched, type MatchOn } from "./matching";
export { rememberBoard } from "./remember-board";
export type { Rules } from "./settings";
export { countOf, makeTileSet } from "./tile-set";
export * from "./tiles";
export type * from "./types";
export { wordName } from "./word-name";
