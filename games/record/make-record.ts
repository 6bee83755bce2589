import { commitTo, drawSeatOrder, makeDealKey } from "../engine/deal";
import type { Game } from "../engine/game";
import { type Entry, standingOf } from "../engine/play";
import { replay, startPlay } from "../engine/replay";
import { formatOf } from "../input/json-file";
import { checksumsOf, type MatchRecord, RECORD_KIND } from "./format";

interface Finished extends Pick<MatchRecord, "ruleset" | "rules" | "startedAt" | "seed" | "salts"> {
  readonly players: readonly { readonly name: string; readonly isBot: boolean }[];
  readonly entries: readonly Entry[];
}

export function makeRecord(
  game: Game,
  { ruleset, rules, startedAt, seed, salts, players, entries }: Finished,
): MatchRecord {
  const dealKey = makeDealKey(seed, salts);
  const setUp = {
    rules,
    seats: players.length,
    dealKey,
    people: players.flatMap(({ isBot }, seat) => (isBot ? [] : [seat])),
  };
  const start = startPlay(game, setUp);
  let end = start;
  for (const { after } of replay(game, setUp, entries)) end = after;
  const outcome = standingOf(game, end);
  if (!outcome) throw new Error("Only a finished match has a record.");
  const order = drawSeatOrder(dealKey, players.length);
  const [commitment, moves] = [commitTo(seed), entries.map(({ move, by, at }) => ({ ...move, by, at }))];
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
    checksums: checksumsOf({ commitment, rules, moves }),
    scores: game.scores(end.state),
    outcome,
  };
}
