import { isSameName } from "@/games/rulesets/same-name";
import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import { asJson } from "@/server/platform/db/json";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { changeRulesets } from "./change-rulesets";
import { parseRules, parseRulesetName, type RulesetText } from "./parse";
import { requireGame } from "./require-game";

export interface DraftText extends RulesetText {
  readonly id?: string;
  /** The version that the draft began from. */
  readonly baseId?: string;
  /** The revision that the editor saw, or 0 for a new draft. Left out, the save overwrites whatever is there. */
  readonly revision?: number;
}

/** A draft that has been published or discarded counts as unchanged, so that the work on it can still be kept. */
export async function requireUnchangedDraft(tx: Db, id: string, revision: number | undefined): Promise<void> {
  if (revision === undefined) return;
  const stored = await tx.rulesetDraft.findUnique({ where: { id } });
  if (stored && stored.revision !== revision) {
    throw new Refusal("CONFLICT", message("rulesets:error.draftChanged", { editor: stored.editorName }));
  }
}

/** A draft keeps a name that it has, even if a script has given that name to another. */
async function requireFreeName(tx: Db, game: string, id: string, name: string): Promise<void> {
  const drafts = await tx.rulesetDraft.findMany({ where: { game }, select: { id: true, name: true } });
  const namesakes = drafts.filter((draft) => isSameName(draft.name, name));
  if (namesakes.length > 0 && namesakes.every((draft) => draft.id !== id)) {
    throw new Refusal("CONFLICT", message("rulesets:error.draftExists", { name }));
  }
}

export function saveDraft(site: Site, admin: Caller, text: DraftText): Promise<{ id: string; revision: number }> {
  const game = requireGame(text.game);
  const id = text.id || newId();
  const name = parseRulesetName(text.name);
  const data = {
    game: game.id,
    name,
    rules: asJson(parseRules(game, text.rules)),
    description: text.description ?? "",
    baseId: text.baseId,
    editorName: admin.name,
    updatedAt: site.now(),
  };
  return changeRulesets(site, game.id, async (tx) => {
    await requireUnchangedDraft(tx, id, text.revision);
    if (text.revision !== undefined) await requireFreeName(tx, game.id, id, name);
    await audit(site, tx, admin, message("rulesets:audit.savedDraft", { game: game.title, name }), game.id);
    return tx.rulesetDraft.upsert({
      where: { id },
      // One that is saved again after it was discarded counts on, so that older tabs still see that it has changed.
      create: { id, ...data, revision: (text.revision ?? 0) + 1 },
      update: { ...data, revision: { increment: 1 } },
    });
  });
}

export async function discardDraft(site: Site, admin: Caller, id: string): Promise<void> {
  await transact(site, async (tx) => {
    const found = await tx.rulesetDraft.findUnique({ where: { id } });
    if (!found) throw new Refusal("NOT_FOUND", message("rulesets:error.draftGone"));
    await tx.rulesetDraft.deleteMany({ where: { id } });
    await audit(site, tx, admin, message("rulesets:audit.discardedDraft", { name: found.name }), found.game);
  });
}
