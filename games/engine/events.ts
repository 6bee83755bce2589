import type { GameEvent, Seat, Typed, Viewer } from "./game";

/**
 * How much of an event a viewer gets: no faces, the faces that were shown to them when it happened, or all of them
 * (after the end).
 */
export type Sight = "faceless" | "shown" | "all";

/** The only way out for events. */
export function showEvent<Form>({ plain, secret }: GameEvent<Form>, viewer: Viewer, sight: Sight): Form {
  if (!secret || sight === "faceless") return plain;
  const wasShown = secret.shownTo === "everybody" || (viewer !== null && secret.shownTo.includes(viewer));
  return sight === "all" || wasShown ? secret.form : plain;
}

/** `secretEvent`, held to one game's events. */
export type WithFaces<Event extends Typed> = <const Plain extends Event>(
  plain: Plain,
  faces: Partial<Omit<Event & { readonly type: Plain["type"] }, keyof Plain>>,
  shownTo: "everybody" | readonly Seat[],
) => GameEvent<Event>;

/** An event whose faces go only to `shownTo`. The plain form is built first, so it never held them. */
export function secretEvent<Plain>(
  plain: Plain,
  faces: object,
  shownTo: "everybody" | readonly Seat[],
): GameEvent<Plain> {
  return { plain, secret: { form: { ...plain, ...faces }, shownTo } };
}
