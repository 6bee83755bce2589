import type { Caller } from "@/server/accounts/authenticate";
import type { Site } from "@/server/platform/site";

/** All the caller's variants, with each version's rules and notes. */
export async function* variantsAsJson({ db }: Site, caller: Caller): AsyncGenerator<string> {
  const variants = await db.variant.findMany({
    where: { ownerId: caller.id },
    omit: { ownerId: true },
    orderBy: { createdAt: "asc" },
  });
  yield "[";
  for (const [index, variant] of variants.entries()) {
    const rows = await db.ruleset.findMany({ where: { variantId: variant.id }, orderBy: { version: "asc" } });
    const versions = rows.map(({ version, description, rules, createdAt }) => ({
      version,
      notes: description,
      rules,
      createdAt,
    }));
    yield `${index > 0 ? "," : ""}\n${JSON.stringify({ ...variant, versions })}`;
  }
  yield "\n]\n";
}
