import { message } from "@/messages/message";
import type { Caller } from "@/server/accounts/authenticate";
import { Refusal } from "@/server/platform/errors";
import { withinLimits } from "@/server/platform/limits";
import type { Site } from "@/server/platform/site";
import { newId } from "@/server/platform/tokens";
import { visibleTo } from "@/server/rulesets/access";
import { noSuchVariant } from "./access";

const NOTES_QUOTED = 8;

/** The report quotes the owner's words as they stand, since the owner can change or delete them afterwards. */
export async function reportVariant(site: Site, caller: Caller, id: string, reason: string): Promise<void> {
  const variant = await site.db.variant.findFirst({
    where: { id, ...visibleTo(caller) },
    include: {
      owner: { select: { name: true } },
      versions: { select: { description: true }, orderBy: { version: "desc" }, take: NOTES_QUOTED },
    },
  });
  if (!variant) throw noSuchVariant();
  if (variant.ownerId === caller.id) throw new Refusal("BAD_REQUEST", message("variants:error.ownReport"));
  const data = {
    id: newId(),
    reporterId: caller.id,
    reportedId: variant.ownerId,
    reportedName: variant.owner.name,
    variantId: id,
    reason,
    quotes: [variant.name, variant.pitch, ...variant.versions.map(({ description }) => description)].filter(Boolean),
    createdAt: site.now(),
  };
  await withinLimits(site.limits, [["reportsByUser", caller.id]], () => site.db.report.create({ data }));
}
