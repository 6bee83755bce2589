import { useState } from "react";

export interface Edits<Values> {
  /** What is saved, with the person's edits laid over it. */
  readonly values: Values;
  /** Only the fields that differ from what is saved. This is what a save sends. */
  readonly changes: Partial<Values>;
  readonly isDirty: boolean;
  set(edits: Partial<Values>): void;
  /** Call it once `changes` have been saved. They stay on the screen until the server's own values arrive. */
  markSaved(): void;
  discard(): void;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Holds only what the person has changed, so that every other field follows the server. */
export function useEdits<Values extends object>(saved: Values): Edits<Values> {
  const [edits, setEdits] = useState<Partial<Values>>({});
  const [sent, setSent] = useState<{ changes: Partial<Values>; over: Values } | null>(null);
  if (sent && !isSame(sent.over, saved)) setSent(null);

  const known = { ...saved, ...sent?.changes };
  const differingFrom = (base: Values, some: Partial<Values>): Partial<Values> =>
    Object.fromEntries(
      Object.entries(some).filter(([field, value]) => !isSame(value, base[field as keyof Values])),
    ) as Partial<Values>;
  const changes = differingFrom(known, edits);
  return {
    values: { ...known, ...edits },
    changes,
    isDirty: Object.keys(changes).length > 0,
    set: (more) => setEdits((before) => differingFrom(known, { ...before, ...more })),
    markSaved() {
      setSent({ changes: { ...sent?.changes, ...changes }, over: saved });
      // Whatever was typed during the save is still unsaved.
      setEdits((latest) => differingFrom({ ...known, ...changes }, latest));
    },
    discard: () => setEdits({}),
  };
}
