// All of the bots that the browser may import.

export * from "./strengths";
