import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { editPath, newVariantPath, ownerPath } from "@/components/workshop/paths";
import { findGame } from "@/games";
import { api, requireAccount } from "@/server/pages/api";
import { readQuery } from "../../../page-props";
import { EditorPage } from "../../editor-page";
import { findVariant, NoVariant, type VariantProps } from "../../find-variant";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await getWords())("workshop:edit") });

async function EditVariantPage(props: VariantProps): Promise<ReactNode> {
  const t = await getWords();
  await requireAccount(editPath((await props.params).id));
  const found = await findVariant(props);
  if (!found.found) return <NoVariant reason={found.reason} />;
  const { id, name, ruleset, versions, isYours, isPlayable } = found.value;
  if (!isYours || !isPlayable) redirect(ownerPath(id));
  const game = findGame(ruleset.game) ?? notFound();
  const { quotas } = await (await api()).variant.standing();
  if (versions.length >= quotas.versions) {
    const wayOn = { href: newVariantPath(game.id, ruleset.id), label: t("workshop:make") };
    return (
      <DeadEnd title={name} reason={t("variants:error.tooManyVersions", { most: quotas.versions })} wayOn={wayOn} />
    );
  }
  return (
    <EditorPage
      title={name}
      game={game}
      start={{ game: game.id, id, name, newest: versions.length, rules: ruleset.rules }}
      proposed={(await readQuery(props)).rules}
      aside={
        <ButtonLink look="quiet" prefetch={false} href={ownerPath(id)}>
          {t("workshop:editor.back")}
        </ButtonLink>
      }
    />
  );
}

export default withWords("workshop/[id]/edit/page", EditVariantPage);
