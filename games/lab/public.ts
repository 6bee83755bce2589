// All of the lab that the browser may import.

export * from "./bounds";
export * from "./format";
export * from "./measure-units";
export * from "./question-types";
export type * from "./types";
