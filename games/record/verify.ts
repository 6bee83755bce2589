import { message } from "@/messages/message";
import { commitTo, drawSeatOrder, makeDealKey } from "../engine/deal";
import type { Game } from "../engine/game";
import { applyEntry, DEPARTURES, type Play, standingOf } from "../engine/play";
import { startPlay } from "../engine/replay";
import { findEngine } from "../index";
import { InputError } from "../input/input-error";
import { describeIssues } from "../input/issues";
import { checkFormat, isObject, readJsonObject } from "../input/json-file";
import { checksumsOf, type MatchRecord, RECORD_KIND, recordSchema } from "./format";

const quoted = (value: unknown): string => (JSON.stringify(value) ?? "missing").slice(0, 80);

function requireSame(path: string, written: unknown, derived: unknown, source: string): void {
  const bothAre = (test: (value: unknown) => boolean): boolean => test(written) && test(derived);
  if (bothAre(Array.isArray) || bothAre(isObject)) {
    const [a, b] = [written, derived] as [Record<string, unknown>, Record<string, unknown>];
    for (const key of new Set([...Object.keys(b), ...Object.keys(a)])) {
      requireSame(Array.isArray(derived) ? `${path}[${key}]` : `${path}.${key}`, a[key], b[key], source);
    }
  } else if (written !== derived) {
    throw new Error(`${path} is ${quoted(written)}, but ${source} ${quoted(derived)}.`);
  }
}

function checkSeed({ seed, commitment }: MatchRecord, noted: string | undefined): void {
  if (noted !== undefined && noted.trim().toLowerCase() !== commitment) {
    throw new Error("The record's commitment is not the one that you noted.");
  }
  if (commitTo(seed) !== commitment) throw new Error("The seed does not hash to the commitment.");
}

function checkDeal(game: Game, record: MatchRecord): Play {
  const { seed, salts, players, position } = record;
  const rules = game.rulesSchema.safeParse(record.rules);
  if (!rules.success) throw new Error(describeIssues(rules.error, "rules"));
  if (salts.length !== players.length) throw new Error("salts must hold one salt for each player.");
  const dealKey = makeDealKey(seed, salts);
  const people = players.flatMap(({ isBot }, seat) => (isBot ? [] : [seat]));
  const play = startPlay(game, { rules: rules.data, seats: players.length, dealKey, people });
  requireSame(
    "The deal is wrong: position",
    position,
    game.scenario.opening(play.state),
    "the seed, salts and rules give",
  );
  for (const [joined, seat] of drawSeatOrder(dealKey, players.length).entries()) {
    requireSame(`players[${seat}].joined`, players[seat]?.joined, joined, "the seed and salts give");
  }
  return play;
}

function checkMoves(game: Game, record: MatchRecord, start: Play): Play {
  const checksums = checksumsOf(record);
  if (checksums[0] !== record.checksums[0]) throw new Error("The rules have been changed: their checksum is wrong.");
  return record.moves.reduce((play, written, index) => {
    const { type, by, at } = written;
    const fail = (why: string): Error => new Error(`Move ${index + 1} (moves[${index}], ${quoted(type)}) ${why}`);
    const parsed = game.moveSchema.safeParse(written);
    if (!parsed.success && !DEPARTURES.some((cause) => cause === type))
      throw fail(`is malformed: ${describeIssues(parsed.error)}`);
    if (at < (record.moves[index - 1]?.at ?? 0)) throw fail("is earlier than the move before it.");
    const applied = applyEntry(game, play, { by, at, move: parsed.data ?? { type } });
    if (!applied.ok)
      throw new InputError(
        message("file:illegalMove", { number: index + 1, index, type: quoted(type), reason: applied.reason }),
      );
    if (checksums[index + 1] !== record.checksums[index + 1]) throw fail("has been changed: its checksum is wrong.");
    return applied.state;
  }, start);
}

/** Returns the record if all of it holds. Otherwise throws an Error that names the first thing that is wrong. */
export function verifyRecord(text: string, notedCommitment?: string): MatchRecord {
  const file = readJsonObject(text, RECORD_KIND);
  checkFormat(file.format, RECORD_KIND);
  const parsed = recordSchema.safeParse(file);
  if (!parsed.success) throw new Error(describeIssues(parsed.error));
  const record = parsed.data;
  const game = findEngine(record.game, record.engineVersion);
  if (!game) {
    throw new Error(
      `This version of Afterimage has no engine ${record.engineVersion} for the game ${quoted(record.game)}.`,
    );
  }
  checkSeed(record, notedCommitment);
  const end = checkMoves(game, record, checkDeal(game, record));
  const standing = standingOf(game, end);
  if (!standing) throw new Error("The moves stop before the end of the match.");
  requireSame("scores", record.scores, game.scores(end.state), "the moves give");
  requireSame("outcome", record.outcome, standing, "the moves give");
  return record;
}

export function describeVerified({ moves, players, scores }: MatchRecord): string {
  const results = players.map(({ name }, seat) => `${name.replace(/\p{C}/gu, "")} ${scores[seat]}`).join(", ");
  return `The seed, the deal, all ${moves.length} moves and the scores hold: ${results}.`;
}
