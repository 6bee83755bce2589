import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantView } from "@/server/api/types";
import { VersionLab } from "../lab/lab";
import { PrintLink } from "../paper/print-link";
import { Playtests } from "../playtest/playtests";
import { ButtonLink } from "../ui/button";
import { Disclosure } from "../ui/disclosure";
import { Section } from "../ui/section";
import { Tabs } from "../ui/tabs";
import { FromClassic } from "./from-classic";
import { OwnerActions } from "./owner-actions";
import { editPath, OWNER_TABS, type OwnerTab, ownerPath } from "./paths";
import { PlayYourself } from "./play-yourself";
import { Sharing } from "./sharing";
import { VariantHeading } from "./variant-heading";
import { Versions } from "./versions";

function Version({ variant }: { variant: VariantView }): ReactNode {
  const t = useWords();
  const { id, game, ruleset, versions, isPlayable } = variant;
  const { version } = ruleset;
  const isNewest = version === versions[0]?.version;
  return (
    <Section title={t("workshop:version", { version })}>
      {ruleset.description && <p className="whitespace-pre-line wrap-anywhere">{ruleset.description}</p>}
      <Disclosure title={t("editor:settings")} badge={t("editor:changedCount", { count: ruleset.differences.length })}>
        <FromClassic ruleset={ruleset} />
      </Disclosure>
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

export function OwnerPage({ variant, tab: wanted }: { variant: VariantView; tab: string | undefined }): ReactNode {
  const t = useWords();
  const { id, game, ruleset, versions, takedownReason, isPlayable } = variant;
  const offered = OWNER_TABS.filter((one) => one !== "lab" || isPlayable);
  const tab: OwnerTab = offered.find((one) => one === wanted) ?? "playtest";
  const olderVersion = ruleset.version === versions[0]?.version ? undefined : ruleset.version;
  const version = { game, variantId: id, rulesetId: ruleset.id, rules: ruleset.rules };
  return (
    <div className="mx-auto max-w-4xl space-y-4 pt-2">
      <VariantHeading variant={variant} newestPath={ownerPath(id, undefined, tab)} />
      <Version variant={variant} />
      <Versions variant={variant} pathOf={(number) => ownerPath(id, number, tab)} />
      <div className="[&_a]:grow [&_a]:px-2">
        <Tabs
          label={t("workshop:tabs")}
          tabs={offered.map((one) => ({
            href: ownerPath(id, olderVersion, one),
            label: t(`workshop:tab.${one}`),
            isCurrent: one === tab,
          }))}
        />
      </div>
      {tab === "playtest" && <Playtests key={ruleset.id} version={version} canSimulate={isPlayable} />}
      {tab === "lab" && <VersionLab {...version} />}
      {tab === "manage" && takedownReason === null && <Sharing variant={variant} />}
      {tab === "manage" && <OwnerActions variant={variant} />}
    </div>
  );
}
