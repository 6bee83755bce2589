import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "../api/client";
import { errorCode } from "../api/errors";
import { useOwnFreshness } from "../api/refresh";
import { useEdits } from "../ui/use-edits";
import type { Settings } from "./setting-input";

export interface VariantStart {
  readonly game: string;
  /** Left out for a new variant. */
  readonly id?: string;
  /** The newest version's number, or 0 for a new variant. */
  readonly newest: number;
  readonly name: string;
  readonly rules: unknown;
}

interface Text {
  readonly name: string;
  readonly pitch: string;
  readonly notes: string;
}

export type Saved = Awaited<ReturnType<typeof api.variant.save.mutate>>;

export interface VariantDraft extends Text {
  readonly game: string;
  readonly rules: Settings;
  readonly isNew: boolean;
  readonly isDirty: boolean;
  /** The last save was refused for a cause that no edit can mend. */
  readonly isShutOut: boolean;
  readonly nextVersion: number;
  setText(text: Partial<Text>): void;
  setRules(settings: unknown): void;
  save(): Promise<Saved>;
}

const SHUT_OUT = ["NOT_FOUND", "FORBIDDEN", "UNAUTHORIZED"] as const;

/** Settings that have not been touched here follow `start`, so a version that another tab has saved is built on. */
export function useVariantDraft(start: VariantStart): VariantDraft {
  const router = useRouter();
  const text = useEdits<Text>({ name: start.name, pitch: "", notes: "" });
  const rules = useEdits(start.rules as Settings);
  // The page stays after a save if the match that was to follow is refused.
  const [saved, setSaved] = useState<Saved>();
  const [failure, setFailure] = useState<unknown>();
  const isDirty = text.isDirty || rules.isDirty;
  // If the variant or the workshop has gone meanwhile, a fresh page would have no editor, and the edits would be lost.
  useOwnFreshness(isDirty);
  const { game } = start;
  const id = saved?.variantId ?? start.id;
  const afterVersion = Math.max(start.newest, saved?.version ?? 0);

  async function save(): Promise<Saved> {
    const { name, pitch, notes } = text.values;
    const words = id ? { id, name: start.name, notes } : { name, pitch };
    try {
      const result = await api.variant.save.mutate({ game, ...words, rules: rules.values, afterVersion });
      setSaved(result);
      setFailure(undefined);
      text.markSaved();
      rules.markSaved();
      return result;
    } catch (error) {
      if (errorCode(error) === "CONFLICT") router.refresh();
      setFailure(error);
      throw error;
    }
  }

  return {
    ...text.values,
    game,
    rules: rules.values,
    isNew: id === undefined,
    isDirty,
    isShutOut: SHUT_OUT.some((code) => code === errorCode(failure)),
    nextVersion: afterVersion + 1,
    setText: text.set,
    setRules: (settings) => rules.set(settings as Settings),
    save,
  };
}
