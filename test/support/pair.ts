/** The two flips that turn up a pair in a stored Cascade state. */
export function findPair(state: unknown): { type: string; column: number; row: number }[] {
  const { columns } = state as { columns: string[][] };
  const cards = columns.flatMap((faces, column) => faces.map((face, row) => ({ face, column, row })));
  const alike = (face: string) => cards.filter((card) => card.face === face && face !== "*");
  const pair = cards.map(({ face }) => alike(face)).find(({ length }) => length > 1) ?? [];
  return pair.slice(0, 2).map(({ column, row }) => ({ type: "flip", column, row }));
}
