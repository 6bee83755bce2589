import type { MatchView, MatchWithEvents } from "@/server/api/types";
import type { ApiClient } from "./client";
import type { Person, TestSite } from "./site";

type Player = Pick<Person, "api">;
type Options = Partial<Parameters<ApiClient["match"]["create"]["mutate"]>[0]>;

export interface Table<Seated extends Player = Person> {
  readonly id: string;
  /** In seat order, so `first` is to move. */
  readonly players: readonly Seated[];
  readonly first: Seated;
  readonly second: Seated;
}

export const QUICK = "platypus-quick-1";

export const facesIn = (value: unknown): string[] =>
  JSON.stringify(value).match(/(DRAW|SWAP|FLIP|PILE|STEAL|TAKE|PEEK|MOVE):[a-z]+/g) ?? [];

export async function openMatch(host: Player, options: Options = {}): Promise<MatchView & { inviteCode: string }> {
  const match = await host.api.match.create.mutate({ game: "platypus", seats: 2, ...options });
  return { ...match, inviteCode: match.inviteCode ?? "" };
}

export async function seat<Seated extends Player>(
  [host, ...guests]: readonly [Seated, ...Seated[]],
  options: Options = {},
): Promise<Table<Seated>> {
  const { id, inviteCode } = await openMatch(host, { seats: guests.length + 1, salt: "host", ...options });
  for (const [index, { api }] of guests.entries()) await api.match.join.mutate({ inviteCode, salt: `guest ${index}` });
  const players: Seated[] = [];
  for (const player of [host, ...guests]) players[(await player.api.match.get.query({ id })).you ?? -1] = player;
  const [first, second] = players;
  if (!first || !second) throw new Error("The match did not seat two players.");
  return { id, players, first, second };
}

/** A started match between two new people. */
export const newTable = async ({ person }: TestSite, options?: Options): Promise<Table> =>
  seat([await person(), await person()], options);

export async function move({ api }: Player, id: string, chosen: unknown): Promise<MatchWithEvents> {
  const { version } = await api.match.get.query({ id });
  return api.match.move.mutate({ id, version, move: chosen });
}

/** Reveals cells 0 and 1 and passes, which is legal in any deal. Returns the two faces. */
export async function passTurn(player: Player, id: string): Promise<string[]> {
  const shown = [
    await move(player, id, { type: "reveal", cell: 0 }),
    await move(player, id, { type: "reveal", cell: 1 }),
  ];
  await move(player, id, { type: "pass" });
  return facesIn(shown.map(({ events }) => events));
}

/** Each player takes a turn, after which the match can change their ratings. */
export async function playRound({ id, players }: Table<Player>): Promise<void> {
  for (const player of players) await passTurn(player, id);
}

export const chooseFrom = (moves: readonly { type: string }[], version: number) =>
  moves.find(({ type }) => type === "score") ?? moves[(version * 7919) % moves.length];

/** Scores when it can and otherwise varies its moves. `onMove` gets each reply. */
export async function playToEnd(
  { id, players, first }: Table<Player>,
  onMove?: (reply: MatchWithEvents) => Promise<void> | void,
): Promise<MatchView> {
  let match: MatchView = await first.api.match.get.query({ id });
  while (match.turn !== null) {
    const { api } = players[match.turn] as Player;
    const { version } = match;
    const moves = await api.match.legalMoves.query({ id });
    const reply = await api.match.move.mutate({ id, version, move: chooseFrom(moves, version) });
    await onMove?.(reply);
    match = reply;
  }
  return match;
}

/** A ruleset under which the first turn ends the match. */
export async function addOneTurnRuleset({ site }: TestSite): Promise<string> {
  const classic = await site.db.ruleset.findFirstOrThrow({ where: { game: "platypus", isDefault: true } });
  const rules = { ...(classic.rules as object), endAtTiles: 36 };
  const data = { ...classic, id: "one-turn", name: "One turn", isDefault: false, rules };
  return (await site.db.ruleset.create({ data })).id;
}

/** Plays for the people, whom `players` lists by seat, and lets time pass whenever a bot is to move. */
export async function playWithBots(testSite: TestSite, id: string, players: readonly (Player | null)[]) {
  const { api } = players.find(Boolean) as Player;
  for (;;) {
    const match = await api.match.get.query({ id });
    if (match.turn === null) return match;
    const player = players[match.turn];
    if (player) await move(player, id, chooseFrom(await player.api.match.legalMoves.query({ id }), match.version));
    else await testSite.advance(1500);
  }
}

/** A finished match that `loser` resigns at once. */
export async function concede(loser: Person, winner: Person, options?: Options): Promise<string> {
  const { id } = await seat([loser, winner], options);
  await loser.api.match.resign.mutate({ id });
  return id;
}
