import { useState } from "react";
import { isSameName } from "@/games/rulesets/same-name";
import type { Workbench } from "@/server/api/types";
import { api } from "../api/client";
import { useEdits } from "../ui/use-edits";
import type { Settings } from "../workshop/setting-input";

export type Version = Workbench["versions"][number];
export type SavedDraft = Workbench["drafts"][number];

/** What the editor's address says. A draft has its id before it is first saved, so that Back and a reload find it. */
export interface DraftAddress {
  readonly game: string;
  readonly id: string;
  /** The version and the name that a draft starts from, until it is saved. */
  readonly start: { readonly baseId: string; readonly name: string } | null;
}

interface Contents {
  readonly name: string;
  readonly description: string;
  readonly baseId: string | null;
  readonly rules: unknown;
}

export interface Draft extends Contents {
  readonly game: string;
  readonly id: string;
  /** Of the saved draft that these contents build on; 0 if there is none. */
  readonly revision: number;
  /** `gone` once it has been published or discarded elsewhere. */
  readonly status: "untouched" | "unsaved" | "saved" | "gone";
  /** The version that it began from. */
  readonly base: Version | undefined;
  /** The newest version under its name, which publishing would supersede. */
  readonly newest: Version | undefined;
  /** Settings that `rules` leaves out stay as they are. */
  change(changes: Partial<Contents>): void;
  save(): Promise<void>;
}

/** Each setting is a field of its own, so that the ones that nobody has touched here follow a save made elsewhere. */
const flatten = ({ rules, ...text }: Partial<Contents>): Settings => ({
  ...text,
  ...Object.fromEntries(Object.entries(rules ?? {}).map(([key, value]) => [`rules.${key}`, value])),
});

function startingContents({ versions }: Workbench, start: DraftAddress["start"]): Contents | undefined {
  const base = versions.find(({ id }) => id === start?.baseId);
  return start && base ? { ...start, description: base.description, rules: base.rules } : undefined;
}

/** Null if the address names a draft that is not there. `reload` fetches the workbench again. */
export function useDraft(
  workbench: Workbench,
  { game, id, start }: DraftAddress,
  reload: () => Promise<unknown>,
): Draft | null {
  const stored = workbench.drafts.find((draft) => draft.id === id);
  // If the draft goes while it is open here, what was on the screen stays.
  const [lastStored, setLastStored] = useState<SavedDraft>();
  if (stored && stored !== lastStored) setLastStored(stored);
  const known = stored ?? lastStored;
  const saved = known ?? startingContents(workbench, start);
  const edits = useEdits(
    flatten({ name: saved?.name, description: saved?.description, baseId: saved?.baseId, rules: saved?.rules }),
  );
  if (!saved) return null;

  const { name, description, baseId } = edits.values as Omit<Contents, "rules">;
  const rules = Object.fromEntries(workbench.fields.map(({ key }) => [key, edits.values[`rules.${key}`]]));
  const revision = known?.revision ?? 0;
  const whenClean = stored ? "saved" : "untouched";
  return {
    game,
    id,
    name,
    description,
    baseId,
    rules,
    revision,
    status: known && !stored ? "gone" : edits.isDirty ? "unsaved" : whenClean,
    base: workbench.versions.find((version) => version.id === baseId),
    newest: workbench.versions.find((version) => isSameName(version.name, name)),
    change: (changes) => edits.set(flatten(changes)),
    async save() {
      try {
        await api.admin.saveDraft.mutate({ game, id, name, description, rules, revision, baseId: baseId ?? undefined });
        edits.markSaved();
      } finally {
        // After a refusal too, so that the screen shows what it was refused for.
        await reload();
      }
    },
  };
}
