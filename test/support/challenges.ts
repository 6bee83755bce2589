import { enter } from "./accounts";
import type { Person, TestSite } from "./site";

export const guestNamed = async (testSite: TestSite, name: string): Promise<Person> =>
  enter(testSite, await testSite.signedOut.account.enterAsGuest.mutate({ name }));

/** Scores one pair in a solo run, by looking at the stored grid. */
export async function scorePair({ site }: TestSite, { api }: Person, id: string): Promise<number> {
  const { state, version } = await site.db.match.findUniqueOrThrow({ where: { id } });
  const { columns } = state as { columns: string[][] };
  const cards = columns.flatMap((faces, column) => faces.map((face, row) => ({ face, column, row })));
  const alike = (face: string) => cards.filter((card) => card.face === face && face !== "*");
  const pair = cards.map(({ face }) => alike(face)).find(({ length }) => length > 1) ?? [];
  const flips = pair.slice(0, 2).map(({ column, row }) => ({ type: "flip", column, row }));
  let points = 0;
  for (const [made, move] of [...flips, { type: "stop" }].entries()) {
    points = (await api.match.move.mutate({ id, version: version + made, move })).scores[0] ?? 0;
  }
  return points;
}
