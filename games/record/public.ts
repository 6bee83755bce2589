// The checker, with every engine in it. Only the page that checks a record loads this, and only when it needs it.

export { type MatchRecord, RECORD_LIST_KIND } from "./format";
export { verifyRecord } from "./verify";
export { type FileVerdict, type Verdict, verifyFile } from "./verify-file";
