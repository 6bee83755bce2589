import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { SeasonLink } from "@/components/clubs/season/season-link";
import { otherGames } from "@/components/games";
import { MatchScreen } from "@/components/games/match-screen";
import { matchTitle } from "@/components/games/match-title";
import { PublicMatchEntry } from "@/components/lobby/public-match-entry";
import { watchedUpTo } from "@/components/match/playhead";
import type { Scene } from "@/components/match/session";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import type { MatchWithEvents } from "@/server/api/types";
import { api, currentAccount, lookUp, requireAccount } from "@/server/pages/api";
import { linkPreview } from "./link-preview";

interface MatchProps {
  readonly params: Promise<{ id: string }>;
}

/** Drawing a longer log would hold up the server, so the browser fetches the rest. */
const MOST_REVISIONS = 500;

const findMatch = cache((id: string) => lookUp(({ match }) => match.since({ id, last: MOST_REVISIONS })));

async function findVisibleMatch({ params }: MatchProps): Promise<MatchWithEvents | undefined> {
  const match = (await currentAccount()) && (await findMatch((await params).id));
  return match?.found ? match.value : undefined;
}

export async function generateMetadata(props: MatchProps): Promise<Metadata> {
  const t = await getWords();
  const match = await findVisibleMatch(props);
  const mayBePreviewed = !match || (match.isPublic && match.status === "finished");
  const preview = mayBePreviewed ? await linkPreview((await props.params).id) : {};
  return { ...preview, title: match ? t(matchTitle(match)) : t("match:title") };
}

/** So that the first paint shows the board from which the recap starts. If this fails, the browser asks again. */
async function findFirstScenes(match: MatchWithEvents): Promise<Scene[]> {
  const from = watchedUpTo(match);
  if (match.seats === 1 || !match.events.some(({ revision }) => revision > from)) return [];
  return (await api()).match.scenes({ id: match.id, from }).catch(() => []);
}

async function MatchPage({ params }: MatchProps): Promise<ReactNode> {
  const t = await getWords();
  const { id } = await params;
  if (!(await currentAccount())) {
    const preview = await lookUp((api) => api.match.previewPublic({ id }));
    if (preview.found) {
      const { isOpen } = await (await api()).account.registration();
      return <PublicMatchEntry preview={preview.value} canSignUp={isOpen} />;
    }
    await requireAccount(`/m/${id}`);
  }
  const match = await findMatch(id);
  if (!match.found) return <DeadEnd title={t("match:notFound")} reason={match.reason} />;
  const initial = match.value;
  const isLogWhole = initial.revision <= MOST_REVISIONS;
  const season = initial.origin === "season" && (await (await api()).season.ofMatch({ matchId: id }));
  return (
    <>
      <MatchScreen key={id} initial={initial} isLogWhole={isLogWhole} scenes={await findFirstScenes(initial)} />
      {season && <SeasonLink season={season} />}
    </>
  );
}

async function findSpareWords(props: MatchProps): Promise<string[]> {
  const match = await findVisibleMatch(props);
  return [...otherGames(match?.game), ...(match?.isPlaytest === false ? ["playtest"] : [])];
}

export default withWords("m/[id]/page", MatchPage, findSpareWords);
