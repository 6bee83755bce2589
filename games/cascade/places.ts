/** Both count from 0, and rows from the bottom. */
export interface Place {
  readonly column: number;
  readonly row: number;
}

export type Columns<Card> = readonly (readonly Card[])[];

export const includesPlace = (places: readonly Place[], { column, row }: Place): boolean =>
  places.some((place) => place.column === column && place.row === row);

export const cardAt = <Card>(columns: Columns<Card>, { column, row }: Place): Card | undefined =>
  columns[column]?.[row];

export const placesOf = (columns: Columns<unknown>): Place[] =>
  columns.flatMap((cards, column) => cards.map((_, row) => ({ column, row })));

/** The cards above them fall to close the gaps. */
export const withoutCards = <Card>(columns: Columns<Card>, gone: readonly Place[]): Card[][] =>
  columns.map((cards, column) => cards.filter((_, row) => !includesPlace(gone, { column, row })));

/** Lower case, so that a search for a face never finds a place. */
export const placeName = ({ column, row }: Place): string => `${"abcdefgh".charAt(column)}${row + 1}`;
