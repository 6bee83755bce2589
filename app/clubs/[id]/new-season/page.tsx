import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewSeason } from "@/components/clubs/season/new-season";
import { gameUis } from "@/components/games";
import { DeadEnd, Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, requireAccount } from "@/server/pages/api";
import { type ClubProps, findClub } from "../../find-club";

export const generateMetadata = async (): Promise<Metadata> => ({ title: (await getWords())("seasons:new.title") });

async function NewSeasonPage({ params }: ClubProps): Promise<ReactNode> {
  const t = await getWords();
  const { id } = await params;
  await requireAccount(`/clubs/${id}/new-season`);
  const club = await findClub(id);
  if (!club.found) return <DeadEnd title={t("clubs:notFound")} reason={club.reason} />;
  if (!club.value.isOrganiser) {
    const wayOn = { href: `/clubs/${id}`, label: club.value.name };
    return <DeadEnd title={t("seasons:new.title")} reason={t("clubs:refusal.organisersOnly")} wayOn={wayOn} />;
  }
  const { ruleset, season } = await api();
  const offers = await Promise.all(
    gameUis.map(async ({ id: game }) => ({
      game,
      rulesets: await ruleset.list({ game }),
      defaultId: await season.defaultRuleset({ game }),
    })),
  );
  return (
    <Panel title={t("seasons:new.title")}>
      <NewSeason clubId={id} offers={offers} />
    </Panel>
  );
}

export default withWords("clubs/[id]/new-season/page", NewSeasonPage);
