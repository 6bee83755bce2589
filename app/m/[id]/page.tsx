import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { MatchScreen } from "@/components/games/match-screen";
import { matchTitle } from "@/components/games/match-title";
import { GoAsGuest } from "@/components/new-match/quick-start";
import { withNext } from "@/components/shell/with-next";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd, Panel } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { api, currentAccount, lookUp, requireAccount } from "@/server/pages/api";

interface MatchProps {
  readonly params: Promise<{ id: string }>;
}

const findMatch = cache((id: string) => lookUp((api) => api.match.since({ id })));

export async function generateMetadata({ params }: MatchProps): Promise<Metadata> {
  const match = (await currentAccount()) && (await findMatch((await params).id));
  return { title: match?.found ? (await getWords())(matchTitle(match.value)) : "Match" };
}

async function MatchPage({ params }: MatchProps): Promise<ReactNode> {
  const { id } = await params;
  if (!(await currentAccount())) {
    const { open, playing } = await (await api()).match.tables();
    if (![...open, ...playing].some((match) => match.id === id)) await requireAccount(`/m/${id}`);
    return (
      <Panel title="A public match">
        <div className="flex flex-wrap gap-2">
          <GoAsGuest look="primary" to={`/m/${id}`}>
            Go in as a guest
          </GoAsGuest>
          <ButtonLink href={withNext("/sign-in", `/m/${id}`)}>Sign in first</ButtonLink>
        </div>
      </Panel>
    );
  }
  const match = await findMatch(id);
  if (!match.found) return <DeadEnd title="No match here" reason={match.reason} />;
  return <MatchScreen key={id} initial={match.value} />;
}

export default withWords("m/[id]/page", MatchPage);
