import type { GameEvent, Viewer } from "./game";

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
