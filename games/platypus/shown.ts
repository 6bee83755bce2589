import type { GameEvent, Seat } from "../game";
import type { Event } from "./types";

type Faces<Plain extends Event> = Partial<Omit<Event & { readonly type: Plain["type"] }, keyof Plain>>;

/** An event whose faces go only to `shownTo`. The plain form is built first, so it never held them. */
export function withFaces<const Plain extends Event>(
  plain: Plain,
  faces: Faces<Plain>,
  shownTo: "everybody" | readonly Seat[],
): GameEvent<Event> {
  return { plain, secret: { form: { ...plain, ...faces }, shownTo } };
}
