export { makeRecord } from "./make-record";
export * from "./public";
