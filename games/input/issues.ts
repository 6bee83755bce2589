import type { ZodError } from "zod";

const MOST_ISSUES = 5;
const LONGEST_ISSUE = 240;

const spellPath = (path: readonly PropertyKey[]): string =>
  path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");

function describeIssue(path: readonly PropertyKey[], message: string): string {
  if (path.length === 0) return message;
  // A message that opens with its field's name gets the whole path in that place, and does not say it twice.
  const field = path.findLast((key) => typeof key === "string");
  if (field && message.startsWith(`${field} `)) return spellPath(path) + message.slice(field.length);
  return `${spellPath(path)}: ${message}`;
}

/** Messages can quote the input, which may be long or hold line breaks. */
function asSentence(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ");
  if (line.length > LONGEST_ISSUE) return `${line.slice(0, LONGEST_ISSUE)}…`;
  return /[.!?]$/.test(line) ? line : `${line}.`;
}

/** One line that names each wrong field. `within` is the field that held the parsed value, if it was part of more. */
export function describeIssues(error: ZodError, within?: string): string {
  const sentences = error.issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => asSentence(describeIssue(within ? [within, ...path] : path, message)));
  const unlisted = error.issues.length - sentences.length;
  return [...sentences, ...(unlisted > 0 ? [`And ${unlisted} more.`] : [])].join(" ");
}
