// All of the lab that the browser may import.

export * from "./bounds";
export * from "./format";
export type * from "./types";
