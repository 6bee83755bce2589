import type { Metadata } from "next";
import type { ReactNode } from "react";
import { gameUi } from "@/components/games";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { PublicPage } from "@/components/workshop/public-page";
import { currentAccount } from "@/server/pages/api";
import { findVariant, NoVariant, type VariantProps } from "../../workshop/find-variant";

/** What a chat app shows for the link. Only a listed variant is open to search engines. */
export async function generateMetadata(props: VariantProps): Promise<Metadata> {
  const t = await getWords();
  const variant = await findVariant(props);
  if (!variant.found) return { title: t("workshop:missing"), robots: { index: false } };
  const { name, pitch, owner, visibility, ruleset } = variant.value;
  const game = gameUi(ruleset.game).title;
  const title = t("workshop:public.title", { variant: name, game, owner });
  const description = pitch || t("workshop:public.description", { count: ruleset.differences.length, game });
  return {
    title,
    description,
    openGraph: { siteName: t("shell:name"), title, description, images: "/preview.png" },
    robots: { index: visibility === "listed" },
  };
}

async function VariantPage(props: VariantProps): Promise<ReactNode> {
  const variant = await findVariant(props);
  if (!variant.found) return <NoVariant reason={variant.reason} />;
  return <PublicPage variant={variant.value} isAdmin={(await currentAccount())?.isAdmin ?? false} />;
}

export default withWords("v/[id]/page", VariantPage);
