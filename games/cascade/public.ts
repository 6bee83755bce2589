// All of Cascade that the browser may import. Nothing here may pull in the engine, zod or hashing.

export * from "./faces";
export * from "./places";
export { chainPoints } from "./points";
export { type RememberedCard, rememberGrid } from "./remember-grid";
export type { Rules } from "./settings";
export type * from "./types";
