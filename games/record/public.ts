// The checker, with every engine in it. Only the page that checks a record loads this, and only when it needs it.

export { type MatchRecord, RECORD_KIND } from "./format";
export { describeVerified, verifyRecord } from "./verify";
