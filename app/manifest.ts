import type { MetadataRoute } from "next";
import { PAGE_COLOURS } from "@/components/shell/themes";
import { getWords } from "@/components/words/on-server";

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const t = await getWords();
  return {
    name: t("shell:name"),
    short_name: t("shell:name"),
    description: t("shell:description"),
    lang: t.language,
    start_url: "/",
    display: "standalone",
    background_color: PAGE_COLOURS.light,
    theme_color: PAGE_COLOURS.light,
    icons: [192, 512].flatMap((size) =>
      (["any", "maskable"] as const).map((purpose) => ({
        src: `/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  };
}
