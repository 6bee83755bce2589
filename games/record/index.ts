export { startRecord } from "./make-record";
export * from "./public";
