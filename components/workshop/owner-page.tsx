import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantView } from "@/server/api/types";
import { VersionLab } from "../lab/lab";
import { PrintLink } from "../paper/print-link";
import { Playtests } from "../playtest/playtests";
import { Differences } from "../rules/differences";
import { ButtonLink } from "../ui/button";
import { Section } from "../ui/section";
import { FromClassic } from "./from-classic";
import { OwnerActions } from "./owner-actions";
import { editPath, ownerPath } from "./paths";
import { PlayYourself } from "./play-yourself";
import { Sharing } from "./sharing";
import { VariantHeading } from "./variant-heading";
import { Versions } from "./versions";

function Version({ variant }: { variant: VariantView }): ReactNode {
  const t = useWords();
  const { id, game, ruleset, versions, changes, isPlayable } = variant;
  const { version } = ruleset;
  const isNewest = version === versions[0]?.version;
  return (
    <Section title={t("workshop:version", { version })}>
      {ruleset.description && <p className="whitespace-pre-line wrap-anywhere">{ruleset.description}</p>}
      <FromClassic ruleset={ruleset} />
      {changes && (
        <Differences
          caption={t("workshop:changes")}
          from={t("workshop:version", { version: version - 1 })}
          to={t("workshop:version", { version })}
          differences={changes}
        />
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        {isPlayable && (
          <>
            <PlayYourself game={game} seats={ruleset.seats} ruleset={ruleset.id} />
            <ButtonLink prefetch={false} href={editPath(id, isNewest ? undefined : version)}>
              {isNewest ? t("workshop:edit") : t("workshop:editOlder")}
            </ButtonLink>
          </>
        )}
        <PrintLink game={game} rulesetId={ruleset.id} />
      </div>
    </Section>
  );
}

export function OwnerPage({ variant }: { variant: VariantView }): ReactNode {
  const { id, game, ruleset, takedownReason, isPlayable } = variant;
  return (
    <div className="space-y-4 pt-2">
      <VariantHeading variant={variant} newestPath={ownerPath(id)} />
      <Version variant={variant} />
      <Versions variant={variant} pathOf={ownerPath} />
      <Playtests rulesetId={ruleset.id} />
      {isPlayable && <VersionLab game={game} rules={ruleset.rules} rulesetId={ruleset.id} variantId={id} />}
      {takedownReason === null && <Sharing variant={variant} />}
      <OwnerActions variant={variant} />
    </div>
  );
}
