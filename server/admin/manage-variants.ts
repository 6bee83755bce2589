import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { changeMatches } from "@/server/matches/store/change-match";
import { noticeJob } from "@/server/matches/store/notice";
import { transactMatches } from "@/server/matches/store/transaction";
import { audit } from "@/server/platform/audit";
import type { Db } from "@/server/platform/db/database";
import type { Ruleset } from "@/server/platform/db/generated/client";
import { transact } from "@/server/platform/db/transaction";
import { Refusal } from "@/server/platform/errors";
import { enqueue } from "@/server/platform/jobs/queue";
import type { Site } from "@/server/platform/site";
import { changeRulesets } from "@/server/rulesets/change-rulesets";
import { addPublication, findNewest } from "@/server/rulesets/publish";
import { findVersion, noSuchVariant } from "@/server/workshop/variants/access";
import { WITH_OWNER } from "@/server/workshop/variants/list-variants";

export function setWorkshop(site: Site, admin: Caller, isOpen: boolean): Promise<void> {
  return transact(site, async (tx) => {
    await tx.siteState.updateMany({ data: { isWorkshopOpen: isOpen } });
    await audit(site, tx, admin, isOpen ? message("variants:audit.opened") : message("variants:audit.closed"));
  });
}

async function cancelLobbies(site: Site, tx: Db, admin: Caller, variantId: string): Promise<void> {
  const lobbies = await tx.match.findMany({
    where: { status: "open", ruleset: { scope: variantId } },
    select: { id: true },
  });
  const ids = lobbies.map(({ id }) => id);
  await changeMatches(site, tx, ids, (_tx, { status }) =>
    status === "open" ? { cancel: { cause: "admin", by: admin.id } } : null,
  );
}

/** A `reason` takes the variant down, cancels its lobbies and tells its owner. Null restores it. */
export function setTakedown(site: Site, admin: Caller, id: string, reason: string | null): Promise<void> {
  return transactMatches(site, async (tx) => {
    const [variant] = await tx.variant.updateManyAndReturn({
      where: { id },
      data: { takedownReason: reason },
      include: WITH_OWNER,
    });
    if (!variant) throw noSuchVariant();
    const named = { name: variant.name, owner: variant.owner.name };
    const entry =
      reason === null
        ? message("variants:audit.restored", named)
        : message("variants:audit.tookDown", { ...named, reason });
    await audit(site, tx, admin, entry, variant.game);
    if (reason === null) return;
    await cancelLobbies(site, tx, admin, id);
    await enqueue(site, tx, [noticeJob({ type: "takedown", userId: variant.ownerId, variantId: id }, site.now())]);
  });
}

interface Adoption {
  readonly rulesetId: string;
  /** Left out, they are the variant's name and pitch. */
  readonly name?: string;
  readonly description?: string;
}

/** Publishes a copy of the version, which its owner can no longer change or withdraw. */
export async function adoptVariant(site: Site, admin: Caller, adoption: Adoption): Promise<Ruleset> {
  const found = await findVersion(site.db, adoption.rulesetId);
  if (!found) throw noSuchVariant();
  const { game, rules, version, variant } = found;
  if (variant.takedownReason !== null) throw new Refusal("BAD_REQUEST", message("variants:error.adoptTakenDown"));
  const { name = variant.name, description = variant.pitch } = adoption;
  return changeRulesets(site, game, async (tx) => {
    const owner = await tx.user.findUnique({ where: { id: variant.ownerId }, select: { id: true, name: true } });
    if (!owner) throw noSuchVariant();
    // A variant called Classic must not become Classic's next version by accident.
    const before = await findNewest(tx, game, name);
    if (before && before.designerId !== owner.id) {
      throw new Refusal("CONFLICT", message("variants:error.adoptName", { name: before.name }));
    }
    const publication = { game, name, description, rules, designerId: owner.id, offerAgain: true };
    const added = await addPublication(site, tx, admin, publication);
    const entry = { version, owner: owner.name, variant: variant.name, name: added.name };
    await audit(site, tx, admin, message("variants:audit.adopted", entry), game);
    return added;
  });
}
