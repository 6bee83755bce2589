import { parseMove, position } from "@/games/cascade/testing/position";
import { matchCache } from "@/server/matches/store/cache";
import { asJson } from "@/server/platform/db/json";
import { move } from "./matches";
import type { Person, TestSite } from "./site";

export const cardsIn = (value: unknown): string => (JSON.stringify(value).match(/(?<=")[A-Z*](?=")/g) ?? []).join("");

export async function layOut({ site }: TestSite, id: string, grid: string, options = {}): Promise<void> {
  await site.db.match.update({ where: { id }, data: { state: asJson(position(grid, options)) } });
  matchCache(site).clear();
}

/** A solo run from a known grid. */
export async function startRun(testSite: TestSite, grid: string, options = {}, runner?: Person) {
  const player = runner ?? (await testSite.person());
  const { id } = await player.api.match.create.mutate({ game: "cascade", seats: 1 });
  await layOut(testSite, id, grid, options);
  return { id, player, api: player.api };
}

export async function playWords(player: Person, id: string, script: string) {
  const replies = [];
  for (const word of script.split(" ")) replies.push(await move(player, id, parseMove(word)));
  return replies[replies.length - 1];
}
