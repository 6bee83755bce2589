// All of the lab that the browser may import.

export * from "./bounds";
export * from "./format";
export * from "./measure-units";
export type * from "./types";
