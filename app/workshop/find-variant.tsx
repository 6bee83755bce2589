import { cache, type ReactNode } from "react";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import type { VariantView } from "@/server/api/types";
import { type Answer, lookUp } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../page-props";

export interface VariantProps extends SearchProps {
  readonly params: Promise<{ id: string }>;
}

const askFor = cache((id: string, version: string | undefined) =>
  lookUp(({ variant }) => variant.get({ id, version: version === undefined ? undefined : Number(version) || 0 })),
);

/** The variant and the version that the address names. */
export const findVariant = async (props: VariantProps): Promise<Answer<VariantView>> =>
  askFor((await props.params).id, (await readQuery(props)).version);

export async function NoVariant({ reason }: { reason: string }): Promise<ReactNode> {
  const t = await getWords();
  return (
    <DeadEnd title={t("workshop:missing")} reason={reason} wayOn={{ href: "/workshop", label: t("workshop:goTo") }} />
  );
}
