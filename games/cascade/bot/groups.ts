import type { Face } from "../faces";
import { type Columns, cardAt, type Place } from "../places";

export type Groups = ReadonlyMap<Face, readonly Place[]>;

/** Leaves out the places whose face is not known. */
export function groupByFace(columns: Columns<Face | null>, places: readonly Place[]): Groups {
  const groups = new Map<Face, Place[]>();
  for (const place of places) {
    const face = cardAt(columns, place);
    if (face) groups.set(face, [...(groups.get(face) ?? []), place]);
  }
  return groups;
}
