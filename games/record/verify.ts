import { type Message, message } from "@/messages/message";
import { commitTo, drawSeatOrder, makeDealKey } from "../engine/deal";
import type { Game } from "../engine/game";
import { applyEntry, DEPARTURES, type Play, standingOf } from "../engine/play";
import { startPlay } from "../engine/replay";
import { findEngine } from "../index";
import { InputError } from "../input/input-error";
import { describeIssues } from "../input/issues";
import { checkFormat, type Fields, isObject, readJsonObject } from "../input/json-file";
import { chainChecksums, type MatchRecord, RECORD_KIND, recordSchema } from "./format";

const quoted = (value: unknown): Message | string =>
  JSON.stringify(value)?.slice(0, 80) ?? message("check:fault.missing");

type Difference = "check:fault.dealDiffers" | "check:fault.seatDiffers" | "check:fault.endDiffers";

/** `fault` words the first place at which what is written differs from what was derived. */
function requireSame(path: string, written: unknown, derived: unknown, fault: Difference): void {
  if (Array.isArray(written) && Array.isArray(derived)) {
    for (let index = 0; index < Math.max(written.length, derived.length); index++) {
      requireSame(`${path}[${index}]`, written[index], derived[index], fault);
    }
  } else if (isObject(written) && isObject(derived)) {
    for (const key of new Set([...Object.keys(derived), ...Object.keys(written)])) {
      requireSame(`${path}.${key}`, written[key], derived[key], fault);
    }
  } else if (written !== derived) {
    throw new InputError(message(fault, { path, written: quoted(written), derived: quoted(derived) }));
  }
}

/** A seal as it was typed or pasted: in either case, perhaps broken over lines or with quotes around it. */
export function readSeal(noted: string | undefined): string | undefined {
  const seal = noted?.replace(/[\s\p{P}\p{Cf}`]/gu, "").toLowerCase();
  if (seal === undefined || /^[\da-f]{64}$/.test(seal)) return seal;
  throw new InputError(message("check:fault.notASeal"));
}

function checkSeed({ seed, commitment }: MatchRecord, seal: string | undefined): void {
  if (seal !== undefined && seal !== commitment) throw new InputError(message("check:fault.otherSeal"));
  if (commitTo(seed) !== commitment) throw new InputError(message("check:fault.seed"));
}

function checkDeal(game: Game, record: MatchRecord): Play {
  const { seed, salts, players, position } = record;
  const rules = game.rulesSchema.safeParse(record.rules);
  if (!rules.success)
    throw new InputError(message("check:fault.malformed", { detail: describeIssues(rules.error, "rules") }));
  if (salts.length !== players.length) throw new InputError(message("check:fault.salts"));
  const { min, max } = game.seatRange(rules.data);
  if (players.length < min || players.length > max) {
    throw new InputError(message("check:fault.seats", { count: players.length }));
  }
  const dealKey = makeDealKey(seed, salts);
  const people = players.flatMap(({ isBot }, seat) => (isBot ? [] : [seat]));
  const play = startPlay(game, { rules: rules.data, seats: players.length, dealKey, people });
  requireSame("position", position, game.scenario.opening(play.state), "check:fault.dealDiffers");
  for (const [joined, seat] of drawSeatOrder(dealKey, players.length).entries()) {
    requireSame(`players[${seat}].joined`, players[seat]?.joined, joined, "check:fault.seatDiffers");
  }
  return play;
}

function checkMoves(game: Game, record: MatchRecord, start: Play): Play {
  const checksums = [record.rules, ...record.moves].map(chainChecksums(record.commitment));
  if (checksums[0] !== record.checksums[0]) throw new InputError(message("check:fault.rulesChanged"));
  return record.moves.reduce((play, written, index) => {
    const { type, by, at } = written;
    const which = { number: index + 1, index, type: quoted(type) };
    const parsed = game.moveSchema.safeParse(written);
    if (!parsed.success && !DEPARTURES.some((cause) => cause === type)) {
      throw new InputError(message("check:fault.moveMalformed", { ...which, detail: describeIssues(parsed.error) }));
    }
    if (at < (record.moves[index - 1]?.at ?? 0)) throw new InputError(message("check:fault.moveEarly", which));
    const applied = applyEntry(game, play, { by, at, move: parsed.data ?? { type } });
    if (!applied.ok) throw new InputError(message("file:illegalMove", { ...which, reason: applied.reason }));
    if (checksums[index + 1] !== record.checksums[index + 1]) {
      throw new InputError(message("check:fault.moveChanged", which));
    }
    return applied.state;
  }, start);
}

/** Returns the record if all of it holds. Otherwise throws an InputError that names the first thing that is wrong. */
export const verifyRecord = (text: string, notedSeal?: string): MatchRecord =>
  verifyFields(readJsonObject(text, RECORD_KIND), readSeal(notedSeal));

/** The same, for a record that has been parsed already. */
export function verifyFields(file: Fields, seal?: string): MatchRecord {
  checkFormat(file.format, RECORD_KIND);
  const parsed = recordSchema.safeParse(file);
  if (!parsed.success) throw new InputError(message("check:fault.malformed", { detail: describeIssues(parsed.error) }));
  const record = parsed.data;
  const game = findEngine(record.game, record.engineVersion);
  if (!game) {
    throw new InputError(message("check:fault.noEngine", { version: record.engineVersion, game: quoted(record.game) }));
  }
  checkSeed(record, seal);
  const end = checkMoves(game, record, checkDeal(game, record));
  const standing = standingOf(game, end);
  if (!standing) throw new InputError(message("check:fault.unfinished"));
  requireSame("scores", record.scores, game.scores(end.state), "check:fault.endDiffers");
  requireSame("outcome", record.outcome, standing, "check:fault.endDiffers");
  return record;
}
