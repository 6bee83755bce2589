import type { ZodError, z } from "zod";
import { type Message, message } from "@/messages/message";

// A failed parse is described in two ways: `describeIssues` names fields as a script spells them, and `issueMessage` is for a person.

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

/** One English line that names each wrong field. `within` is the field that held the parsed value, if it was part of more. */
export function describeIssues(error: ZodError, within?: string): string {
  const sentences = error.issues
    .slice(0, MOST_ISSUES)
    .map(({ path, message }) => asSentence(describeIssue(within ? [within, ...path] : path, message)));
  const unlisted = error.issues.length - sentences.length;
  return [...sentences, ...(unlisted > 0 ? [`And ${unlisted} more.`] : [])].join(" ");
}

type Issue = z.core.$ZodIssue;

/** The options of a `refine`: `error` is for scripts, and `reason` for a person. */
export const refusing = (error: string, reason: Message): { error: string; params: { reason: Message } } => ({
  error,
  params: { reason },
});

function boundProblem(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall): Message {
  const isUpper = issue.code === "too_big";
  const limit = Number(isUpper ? issue.maximum : issue.minimum);
  if (issue.origin === "string") {
    if (isUpper) return message("input:tooLong", { limit });
    return limit > 1 ? message("input:tooShort", { limit }) : message("input:empty");
  }
  if (issue.origin === "array") return message(isUpper ? "input:tooMany" : "input:tooFew", { limit });
  if (issue.inclusive === false) return message(isUpper ? "input:notBelow" : "input:notAbove", { limit });
  return message(isUpper ? "input:tooHigh" : "input:tooLow", { limit });
}

/** What to put right, without saying where. */
export function problemOf(issue: Issue): Message {
  if (issue.code === "too_big" || issue.code === "too_small") return boundProblem(issue);
  if (issue.code === "custom" && issue.params?.reason) return issue.params.reason as Message;
  if (issue.code === "invalid_value") return message("input:notAChoice");
  if (issue.code === "invalid_format" && issue.format === "date") return message("input:notADay");
  if (issue.code === "invalid_type" && issue.expected === "int") return message("input:notWhole");
  if (issue.code === "invalid_type" && issue.expected === "number") return message("input:notANumber");
  return message("input:invalid");
}

export const inField = (label: Message | undefined, problem: Message): Message =>
  label ? message("input:inField", { label, problem }) : problem;

/** The first issue, for a person. It names a field only by the label that `labelOf` gives, never by its code name. */
export function issueMessage(
  { issues: [issue] }: ZodError,
  labelOf: (field: string) => Message | undefined = () => undefined,
): Message {
  if (!issue) return message("input:invalid");
  const field = issue.path.findLast((key) => typeof key === "string");
  return inField(field === undefined ? undefined : labelOf(field), problemOf(issue));
}
