import { commitTo, drawSeatOrder, makeDealKey } from "../engine/deal";
import type { Game } from "../engine/game";
import { type Entry, standingOf } from "../engine/play";
import { playEntry, startPlay } from "../engine/replay";
import { formatOf } from "../input/json-file";
import { chainChecksums, type MatchRecord, RECORD_KIND } from "./format";

interface Heading extends Pick<MatchRecord, "ruleset" | "rules" | "startedAt" | "seed" | "salts"> {
  readonly players: readonly { readonly name: string; readonly isBot: boolean }[];
}

export interface RecordInProgress {
  /** Call it with each entry of the log, in order. */
  add(entry: Entry): void;
  finish(): MatchRecord;
}

/** Takes a log one entry at a time, so that its caller can pause. */
export function startRecord(game: Game, heading: Heading): RecordInProgress {
  const { ruleset, rules, startedAt, seed, salts, players } = heading;
  const dealKey = makeDealKey(seed, salts);
  const people = players.flatMap(({ isBot }, seat) => (isBot ? [] : [seat]));
  const start = startPlay(game, { rules, seats: players.length, dealKey, people });
  const commitment = commitTo(seed);
  const nextChecksum = chainChecksums(commitment);
  const checksums = [nextChecksum(rules)];
  const moves: MatchRecord["moves"] = [];
  let play = start;
  return {
    add(entry) {
      play = playEntry(game, play, entry).state;
      const move = { ...entry.move, by: entry.by, at: entry.at };
      moves.push(move);
      checksums.push(nextChecksum(move));
    },
    finish() {
      const outcome = standingOf(game, play);
      if (!outcome) throw new Error("Only a finished match has a record.");
      const order = drawSeatOrder(dealKey, players.length);
      return {
        format: formatOf(RECORD_KIND),
        game: game.id,
        engineVersion: game.engineVersion,
        ruleset: { name: ruleset.name, version: ruleset.version },
        rules,
        startedAt,
        commitment,
        seed,
        salts,
        players: players.map(({ name, isBot }, seat) => ({ name, isBot, joined: order.indexOf(seat) })),
        position: game.scenario.opening(start.state),
        moves,
        checksums,
        scores: game.scores(play.state),
        outcome,
      };
    },
  };
}
