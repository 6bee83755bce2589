import type { Metadata } from "next";
import { cardDetails, cardHeadline, PICTURE_SIZE, picturePath } from "@/components/result/card-wording";
import { getWords } from "@/components/words/on-server";
import { lookUp } from "@/server/pages/api";

/** What a chat app shows for the link of a finished match that is shared or public. Empty for any other. */
export async function linkPreview(id: string, shareCode?: string): Promise<Metadata> {
  const t = await getWords();
  // A preview is not worth a failed page.
  const card = await lookUp(({ history }) => history.card({ id, shareCode })).catch(() => null);
  if (!card?.found) return {};
  const title = t(cardHeadline(card.value));
  const description = cardDetails(card.value)
    .map((line) => t(line))
    .join(" ");
  const images = { url: picturePath(id, shareCode), ...PICTURE_SIZE, alt: description };
  return { description, openGraph: { siteName: t("shell:name"), title, description, images } };
}
