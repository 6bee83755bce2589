import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantSummary } from "@/server/api/types";
import { gameUis } from "../games";
import { FeedbackNews } from "../playtest/feedback-news";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";
import { Rows } from "../ui/rows";
import { Page, Section } from "../ui/section";
import { newVariantPath, ownerPath, publicPath } from "./paths";
import { VariantRow } from "./variant-row";

interface WorkshopHomeProps {
  readonly isClosed: boolean;
  readonly mine: readonly VariantSummary[];
  readonly quota: number;
  readonly listed: { readonly items: readonly VariantSummary[]; readonly nextCursor: string | null };
}

function Mine({ mine, quota }: Pick<WorkshopHomeProps, "mine" | "quota">): ReactNode {
  const t = useWords();
  const link = (text: ReactNode): ReactNode => (
    <a href="/api/download/variants.json" download className="link">
      {text}
    </a>
  );
  return (
    <Section title={t("workshop:mine")}>
      <FeedbackNews />
      <Rows empty="">
        {mine.map((variant) => (
          <VariantRow key={variant.id} variant={variant} href={ownerPath(variant.id)} showsStanding />
        ))}
      </Rows>
      <p className="text-sm text-muted">{t.rich("workshop:mine.quota", { count: mine.length, most: quota, link })}</p>
    </Section>
  );
}

export function WorkshopHome({ isClosed, mine, quota, listed }: WorkshopHomeProps): ReactNode {
  const t = useWords();
  return (
    <div className="mx-auto max-w-2xl">
      <Page title={t("workshop:title")}>
        {isClosed ? <Notice tone="info">{t("variants:error.closed")}</Notice> : <p>{t("workshop:intro")}</p>}
        {!isClosed && mine.length < quota && (
          <div className="flex flex-wrap gap-2 *:grow">
            {gameUis.map(({ id, title }) => (
              <ButtonLink
                key={id}
                look={mine.length > 0 ? "secondary" : "primary"}
                prefetch={false}
                href={newVariantPath(id)}
              >
                {t("workshop:makeFor", { game: title })}
              </ButtonLink>
            ))}
          </div>
        )}
        {mine.length > 0 && <Mine mine={mine} quota={quota} />}
        {!isClosed && (
          <Section title={t("workshop:listed")}>
            <Rows empty={t("workshop:listed.none")}>
              {listed.items.map((variant) => (
                <VariantRow key={variant.id} variant={variant} href={publicPath(variant.id)} />
              ))}
            </Rows>
            {listed.nextCursor && (
              <ButtonLink prefetch={false} href={`/workshop?cursor=${listed.nextCursor}`}>
                {t("workshop:older")}
              </ButtonLink>
            )}
          </Section>
        )}
      </Page>
    </div>
  );
}
