import type { Person } from "./site";

/** A Platypus variant with a small grid, unless the input says otherwise. */
export async function makeVariant(
  { api }: Person,
  { visibility, ...input }: { visibility?: "private" | "link" | "listed"; [field: string]: unknown } = {},
) {
  const saved = await api.variant.save.mutate({ game: "platypus", name: "Tiny", rules: { rows: 3 }, ...input });
  if (visibility) await api.variant.update.mutate({ id: saved.variantId, visibility });
  return { ...saved, id: saved.variantId };
}
