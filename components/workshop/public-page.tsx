import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantView } from "@/server/api/types";
import { gameRules } from "../games/rules";
import { PrintLink } from "../paper/print-link";
import { Evidence } from "../playtest/evidence";
import { PlayVariant } from "../playtest/play-variant";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";
import { Section } from "../ui/section";
import { FromClassic } from "./from-classic";
import { AdoptButton, TakedownButton } from "./moderation";
import { newVariantPath, ownerPath, publicPath } from "./paths";
import { ReportButton } from "./report-button";
import { VariantHeading } from "./variant-heading";
import { Versions } from "./versions";

export function PublicPage({ variant, isAdmin }: { variant: VariantView; isAdmin: boolean }): ReactNode {
  const t = useWords();
  const { id, game, name, visibility, takedownReason, isYours, isPlayable, ruleset } = variant;
  const Rules = gameRules(game);
  return (
    <article className="mx-auto max-w-2xl space-y-4 pt-2">
      <VariantHeading variant={variant} newestPath={publicPath(id)} />
      {visibility === "private" && <Notice tone="info">{t("workshop:public.private")}</Notice>}
      {isYours && (
        <ButtonLink prefetch={false} href={ownerPath(id, ruleset.version)}>
          {t("workshop:public.manage")}
        </ButtonLink>
      )}
      {isAdmin && (
        <div className="flex flex-wrap gap-2 *:grow">
          {takedownReason === null && <AdoptButton variant={variant} />}
          <TakedownButton variant={variant} />
        </div>
      )}
      {isPlayable && (
        <Section title={t("workshop:public.play")}>
          <PlayVariant rulesetId={ruleset.id} />
        </Section>
      )}
      <Section title={t("workshop:public.new")}>
        {ruleset.description && <p className="whitespace-pre-line wrap-anywhere">{ruleset.description}</p>}
        <FromClassic ruleset={ruleset} />
        <PrintLink game={game} rulesetId={ruleset.id} />
      </Section>
      <Section title={t("workshop:public.evidence")}>
        <Evidence rulesetId={ruleset.id} />
      </Section>
      <Rules rules={ruleset.rules} mostSeats={ruleset.seats.max} />
      <Versions variant={variant} pathOf={(version) => publicPath(id, version)} />
      <div className="flex flex-wrap justify-between gap-2">
        {isPlayable && (
          <ButtonLink prefetch={false} href={newVariantPath(game, ruleset.id)}>
            {t("workshop:public.fork")}
          </ButtonLink>
        )}
        {!isYours && !isAdmin && <ReportButton id={id} name={name} />}
      </div>
    </article>
  );
}
