import type { Game } from "@/games/engine/game";
import { isSameName } from "@/games/rulesets/same-name";
import { compareRules } from "@/games/rulesets/settings";
import { type Message, message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import type { Ruleset } from "@/server/platform/db/generated/client";
import { asJson } from "@/server/platform/db/json";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { SITE_SCOPE } from "./access";
import { changeRulesets } from "./change-rulesets";
import { requireUnchangedDraft } from "./drafts";
import { requireRuleset } from "./list-rulesets";
import { parseRules, parseRulesetName, type RulesetText } from "./parse";
import { requireGame } from "./require-game";

const MOST_CHANGES_AUDITED = 12;

export interface Publication extends RulesetText {
  /** The draft to remove, and the revision of it that the author saw. */
  readonly draftId?: string;
  readonly draftRevision?: number;
  /** The newest version under this name that the author knows of, or 0 for none. Left out, it is not checked. */
  readonly afterVersion?: number;
  /** Without it, a name that is retired stays retired. */
  readonly offerAgain?: boolean;
  /** Whom to credit. Left out, it is whoever the version before credits. */
  readonly designerId?: string;
}

export async function findNewest(tx: Db, game: string, name: string): Promise<Ruleset | undefined> {
  const newest = await tx.ruleset.findMany({
    where: { game, scope: SITE_SCOPE },
    orderBy: { version: "desc" },
    distinct: "name",
  });
  return newest.find((ruleset) => isSameName(ruleset.name, name));
}

function addVersion(
  site: Site,
  tx: Db,
  author: Caller,
  text: Publication & Pick<Ruleset, "status">,
  before: Ruleset | undefined,
): Promise<Ruleset> {
  const data = {
    id: newId(),
    game: text.game,
    name: before?.name ?? text.name,
    version: (before?.version ?? 0) + 1,
    description: text.description?.trim() ?? before?.description ?? "",
    rules: asJson(text.rules),
    isDefault: before?.isDefault ?? false,
    status: text.status,
    authorId: author.id,
    designerId: text.designerId ?? before?.designerId,
    createdAt: site.now(),
  };
  return tx.ruleset.create({ data });
}

function describePublication(game: Game, before: Ruleset | undefined, { name, version, rules }: Ruleset): Message {
  const named = { game: game.title, name, version };
  const all = compareRules(game, (before ?? game.rulesets[0])?.rules, rules);
  if (all.length === 0) return message("rulesets:audit.publishedUnchanged", named);
  const changes = all.slice(0, MOST_CHANGES_AUDITED).map((change) => message("rulesets:audit.change", change));
  if (all.length > changes.length)
    changes.push(message("rulesets:audit.moreChanges", { count: all.length - changes.length }));
  return message("rulesets:audit.published", { ...named, changes });
}

/** Call it inside `changeRulesets`. Matches that exist keep the version that they were made under. */
export async function addPublication(site: Site, tx: Db, author: Caller, input: Publication): Promise<Ruleset> {
  const game = requireGame(input.game);
  const text = { ...input, game: game.id, name: parseRulesetName(input.name), rules: parseRules(game, input.rules) };
  const before = await findNewest(tx, game.id, text.name);
  if (before && input.afterVersion !== undefined && input.afterVersion !== before.version) {
    throw new Refusal(
      "CONFLICT",
      message("rulesets:error.newerVersion", { name: before.name, version: before.version }),
    );
  }
  if (input.draftId) {
    await requireUnchangedDraft(tx, input.draftId, input.draftRevision);
    await tx.rulesetDraft.deleteMany({ where: { id: input.draftId } });
  }
  const isRetired = before?.status === "retired";
  const status = isRetired && !input.offerAgain ? "retired" : "published";
  const added = await addVersion(site, tx, author, { ...text, status }, before);
  if (isRetired && input.offerAgain) await applyRole(site, tx, author, added, "offered");
  await audit(site, tx, author, describePublication(game, before, added), game.id);
  return added;
}

export const publishRuleset = (site: Site, author: Caller, input: Publication): Promise<Ruleset> =>
  changeRulesets(site, requireGame(input.game).id, (tx) => addPublication(site, tx, author, input));

export type Role = "default" | "offered" | "retired";

async function applyRole(site: Site, tx: Db, admin: Caller, { game, name }: Ruleset, role: Role): Promise<void> {
  if (role === "retired" && (await tx.ruleset.count({ where: { game, name, isDefault: true } })) > 0) {
    throw new Refusal("BAD_REQUEST", message("rulesets:error.isDefault", { name }));
  }
  if (role === "default") await tx.ruleset.updateMany({ where: { game, isDefault: true }, data: { isDefault: false } });
  const data = {
    status: role === "retired" ? "retired" : "published",
    ...(role === "default" && { isDefault: true }),
  } as const;
  await tx.ruleset.updateMany({ where: { game, name, scope: SITE_SCOPE }, data });
  await audit(site, tx, admin, message("rulesets:audit.role", { game: requireGame(game).title, name, role }), game);
}

/** A role belongs to a name, with all its versions. */
export async function setRulesetRole(site: Site, admin: Caller, id: string, role: Role): Promise<void> {
  const ruleset = await requireRuleset(site.db, id);
  if (ruleset.status === "unlisted") throw new Refusal("BAD_REQUEST", message("rulesets:error.neverPublished"));
  await changeRulesets(site, ruleset.game, (tx) => applyRole(site, tx, admin, ruleset, role));
}

/** Stores the draft as it stands, as a version that is never on offer. */
export function freezeDraft(site: Site, admin: Caller, input: RulesetText): Promise<Ruleset> {
  const game = requireGame(input.game);
  const name = `${parseRulesetName(input.name)} (draft)`;
  const text = { ...input, game: game.id, name, rules: parseRules(game, input.rules), status: "unlisted" as const };
  return changeRulesets(site, game.id, async (tx) =>
    addVersion(site, tx, admin, text, await findNewest(tx, game.id, name)),
  );
}
