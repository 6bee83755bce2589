export { recordSchema } from "./format";
export { makeRecord } from "./make-record";
export * from "./public";
