import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MatchScreen } from "@/components/match/match-screen";
import { DeadEnd } from "@/components/ui/panel";
import { lookUp, requireAccount } from "@/server/pages/api";

export const metadata: Metadata = { title: "Match" };

export default async function MatchPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  await requireAccount(`/m/${id}`);
  const match = await lookUp((api) => api.match.since({ id }));
  if (!match.found) return <DeadEnd title="No match here" reason={match.reason} />;
  return <MatchScreen key={id} initial={match.value} />;
}
