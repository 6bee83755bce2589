import type { Game } from "@/games/engine/game";
import { describeIssues } from "@/games/input/issues";
import { compareRules } from "@/games/rulesets/settings";
import type { Caller } from "@/server/accounts/authenticate";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import type { Ruleset } from "@/server/platform/db/generated/client";
import { asJson } from "@/server/platform/db/json";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { requireRuleset } from "./list-rulesets";
import { requireGame } from "./require-game";

const LONGEST_NAME = 40;
const CHANGES_TOLD = 12;

export interface RulesetText {
  readonly game: string;
  readonly name: string;
  readonly description?: string;
  readonly rules?: unknown;
}

/** Settings that are left out are Classic's. */
export function parseRules(game: Game, rules: unknown): unknown {
  const parsed = game.rulesSchema.safeParse(rules ?? {});
  if (!parsed.success) throw new Refusal("BAD_REQUEST", describeIssues(parsed.error, "rules"));
  return parsed.data;
}

export function parseRulesetName(typed: string): string {
  const name = typed.normalize("NFC").replace(/\s+/g, " ").trim();
  if (name === "" || name.length > LONGEST_NAME || /\((draft|relaxed)\)$/i.test(name) || /\p{Cc}/u.test(name)) {
    throw new Refusal(
      "BAD_REQUEST",
      `name must have 1 to ${LONGEST_NAME} characters, and not end in (draft) or (relaxed).`,
    );
  }
  return name;
}

/** One change to a game's rulesets at a time, so that versions count up and there is always one default. */
function changeRulesets<Result>(site: Site, game: string, change: (tx: Db) => Promise<Result>): Promise<Result> {
  return transact(site, async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`rulesets ${game}`}))`;
    return change(tx);
  });
}

async function addVersion(
  site: Site,
  tx: Db,
  author: Caller,
  text: Required<Omit<RulesetText, "description">> & RulesetText,
  status: Ruleset["status"],
): Promise<[added: Ruleset, before: Ruleset | undefined]> {
  const { game } = text;
  const all = await tx.ruleset.findMany({ where: { game }, orderBy: { version: "desc" } });
  const before = all.find(({ name }) => name.toLowerCase() === text.name.toLowerCase());
  const data = {
    id: newId(),
    game,
    name: before?.name ?? text.name,
    version: (before?.version ?? 0) + 1,
    description: text.description?.trim() ?? before?.description ?? "",
    rules: asJson(text.rules),
    isDefault: before?.isDefault ?? false,
    status,
    authorId: author.id,
    createdAt: site.now(),
  };
  return [await tx.ruleset.create({ data }), before];
}

/** Matches that exist keep the version that they were made under. */
export function publishRuleset(site: Site, author: Caller, text: RulesetText & { draftId?: string }): Promise<Ruleset> {
  const game = requireGame(text.game);
  const parsed = { ...text, game: game.id, name: parseRulesetName(text.name), rules: parseRules(game, text.rules) };
  return changeRulesets(site, game.id, async (tx) => {
    const [added, before] = await addVersion(site, tx, author, parsed, "published");
    await tx.rulesetDraft.deleteMany({ where: { id: text.draftId ?? "" } });
    const changes = compareRules(game, (before ?? game.rulesets[0])?.rules, added.rules).map(
      ({ label, from, to }) => `${label} ${from} → ${to}`,
    );
    const told = [...changes.slice(0, CHANGES_TOLD), ...(changes.length > CHANGES_TOLD ? ["and more"] : [])].join("; ");
    await audit(
      site,
      tx,
      author,
      `Published ${game.title} ${added.name}, version ${added.version}: ${told || "no setting changed"}.`,
      game.id,
    );
    return added;
  });
}

/** These act on a name, with all its versions. */
export async function setRulesetRole(
  site: Site,
  admin: Caller,
  id: string,
  role: "default" | "offered" | "retired",
): Promise<void> {
  const { game, name, status } = await requireRuleset(site.db, id);
  if (status === "unlisted") throw new Refusal("BAD_REQUEST", "That ruleset was never published.");
  await changeRulesets(site, game, async (tx) => {
    if (role === "retired" && (await tx.ruleset.count({ where: { game, name, isDefault: true } })) > 0) {
      throw new Refusal("BAD_REQUEST", `${name} is the default. Choose another default first.`);
    }
    if (role === "default") await tx.ruleset.updateMany({ where: { game }, data: { isDefault: false } });
    const data = {
      status: role === "retired" ? "retired" : "published",
      ...(role === "default" && { isDefault: true }),
    } as const;
    await tx.ruleset.updateMany({ where: { game, name }, data });
    const done = { default: "the default", offered: "on offer", retired: "retired" }[role];
    await audit(site, tx, admin, `Made ${requireGame(game).title} ${name} ${done}.`, game);
  });
}

/** Stores the draft as it stands, as a version that is never on offer. */
export async function freezeDraft(site: Site, admin: Caller, text: RulesetText): Promise<Ruleset> {
  const game = requireGame(text.game);
  const parsed = {
    ...text,
    game: game.id,
    name: `${parseRulesetName(text.name)} (draft)`,
    rules: parseRules(game, text.rules),
  };
  const [frozen] = await changeRulesets(site, game.id, (tx) => addVersion(site, tx, admin, parsed, "unlisted"));
  return frozen;
}
