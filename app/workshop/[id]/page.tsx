import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { OwnerPage } from "@/components/workshop/owner-page";
import { ownerPath, publicPath } from "@/components/workshop/paths";
import { requireAccount } from "@/server/pages/api";
import { readQuery } from "../../page-props";
import { findVariant, NoVariant, type VariantProps } from "../find-variant";

export async function generateMetadata(props: VariantProps): Promise<Metadata> {
  const variant = await findVariant(props);
  return { title: variant.found ? variant.value.name : (await getWords())("workshop:title") };
}

async function OwnVariantPage(props: VariantProps): Promise<ReactNode> {
  const variant = await findVariant(props);
  // An owner may well pass on this page's address in place of the public one.
  if (variant.found && !variant.value.isYours) redirect(publicPath(variant.value.id, variant.value.ruleset.version));
  await requireAccount(ownerPath((await props.params).id));
  if (!variant.found) return <NoVariant reason={variant.reason} />;
  return <OwnerPage variant={variant.value} tab={(await readQuery(props)).tab} />;
}

export default withWords("workshop/[id]/page", OwnVariantPage);
