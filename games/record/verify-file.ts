import { type Message, message } from "@/messages/message";
import { InputError } from "../input/input-error";
import { isObject, readJson } from "../input/json-file";
import { type MatchRecord, RECORD_KIND, RECORD_LIST_KIND } from "./format";
import { readSeal, verifyFields, verifyRecord } from "./verify";

/** What was found of one record. */
export interface Verdict {
  readonly holds: boolean;
  readonly text: Message;
}

export interface FileVerdict {
  readonly holds: boolean;
  /** The sentences that sum up the file. */
  readonly summary: readonly Message[];
  /** One for each record of a list; none for a file that is one record. */
  readonly records: readonly Verdict[];
}

/** Best first. Whoever left is last and says so, whatever their seat went on to score. */
function describeRecord({ moves, players, scores, outcome }: MatchRecord): Message {
  const results = players
    .map(({ name }, seat) => ({
      name: name
        .replace(/[\p{Cc}\p{Bidi_Control}]+/gu, " ")
        .trim()
        .slice(0, 80),
      seat,
    }))
    .sort((a, b) => (outcome.ranks[a.seat] ?? 0) - (outcome.ranks[b.seat] ?? 0))
    .map(({ name, seat }) => {
      const left = moves.find(({ type, by }) => by === seat && (type === "resign" || type === "timeout"));
      return message("check:result", { name, score: scores[seat] ?? 0, left: left?.type ?? "no" });
    });
  return message("check:holds", { moves: moves.length, results });
}

function judge(value: unknown): Verdict {
  try {
    if (!isObject(value)) throw new InputError(message("file:notAnObject", { kind: RECORD_KIND.name }));
    return { holds: true, text: describeRecord(verifyFields(value)) };
  } catch (error) {
    if (error instanceof InputError) return { holds: false, text: error.reason };
    throw error;
  }
}

function* verifyList(list: readonly unknown[], seal: string | undefined): Generator<void, FileVerdict> {
  if (list.length === 0) throw new InputError(message("check:list.empty"));
  const sealed = list.findIndex((value) => isObject(value) && value.commitment === seal);
  if (seal !== undefined && sealed < 0) throw new InputError(message("check:list.noSuchSeal"));
  const records: Verdict[] = [];
  for (const [index, value] of list.entries()) {
    const { holds, text } = judge(value);
    records.push({ holds, text: message("check:list.record", { number: index + 1, text }) });
    yield;
  }
  const wrong = records.filter(({ holds }) => !holds).length;
  if (wrong > 0)
    return { holds: false, summary: [message("check:list.wrong", { wrong, count: list.length })], records };
  const summary = [
    message("check:list.holds", { count: list.length }),
    ...(seal === undefined ? [] : [message("check:list.seal", { number: sealed + 1 })]),
    message("check:namesUnchecked"),
  ];
  return { holds: true, summary, records };
}

/**
 * Checks one record, or the list of them that History offers. It yields after each record of a list, so that a page
 * can stay responsive. Throws an InputError if the file as a whole is wrong.
 */
export function* verifyFile(text: string, notedSeal?: string): Generator<void, FileVerdict> {
  const seal = readSeal(notedSeal);
  if (text.trimStart().startsWith("[")) return yield* verifyList(readJson(text, RECORD_LIST_KIND) as unknown[], seal);
  const summary = [
    describeRecord(verifyRecord(text, seal)),
    ...(seal === undefined ? [] : [message("check:sealHolds")]),
    message("check:namesUnchecked"),
  ];
  return { holds: true, summary, records: [] };
}
