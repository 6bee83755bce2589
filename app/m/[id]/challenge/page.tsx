import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { pathOf } from "@/components/challenges/paths";
import { withWords } from "@/components/words/page-words";
import { lookUp, requireAccount } from "@/server/pages/api";
import { NoChallenge } from "../../../c/no-challenge";

/** Leads from an attempt to its challenge. */
async function ChallengeOfMatchPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const path = `/m/${id}/challenge`;
  await requireAccount(path);
  const challenge = await lookUp((api) => api.challenge.ofMatch({ id }));
  return challenge.found ? redirect(pathOf(challenge.value)) : <NoChallenge reason={challenge.reason} path={path} />;
}

export default withWords("m/[id]/challenge/page", ChallengeOfMatchPage);
