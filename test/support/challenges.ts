import { enter } from "./accounts";
import { findPair } from "./pair";
import type { Person, TestSite } from "./site";

export const guestNamed = async (testSite: TestSite, name: string): Promise<Person> =>
  enter(testSite, await testSite.signedOut.account.enterAsGuest.mutate({ name }));

/** Scores one pair in a solo run, by looking at the stored grid. */
export async function scorePair({ site }: TestSite, { api }: Person, id: string): Promise<number> {
  const { state, version } = await site.db.match.findUniqueOrThrow({ where: { id } });
  let points = 0;
  for (const [made, move] of [...findPair(state), { type: "stop" }].entries()) {
    points = (await api.match.move.mutate({ id, version: version + made, move })).scores[0] ?? 0;
  }
  return points;
}
