import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { ChallengePage } from "@/components/challenges/challenge-page";
import { pathOf } from "@/components/challenges/paths";
import { titleOf } from "@/components/challenges/wording";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { lookUp } from "@/server/pages/api";
import { NoChallenge } from "../no-challenge";

interface CodeProps {
  readonly params: Promise<{ code: string }>;
}

const findChallenge = cache((code: string) => lookUp((api) => api.challenge.get({ code })));

/** What a chat app shows for the link: who and which game, and nothing of the deal. */
export async function generateMetadata({ params }: CodeProps): Promise<Metadata> {
  const t = await getWords();
  const challenge = await findChallenge((await params).code);
  const title = challenge.found ? titleOf(t, challenge.value) : t("challenges:title.unknown");
  return { title, description: t("challenges:home.aboutChallenges"), robots: { index: false } };
}

async function ChallengeCodePage({ params }: CodeProps): Promise<ReactNode> {
  const { code } = await params;
  const challenge = await findChallenge(code);
  if (!challenge.found) return <NoChallenge reason={challenge.reason} path={`/c/${code}`} />;
  if (challenge.value.daily) redirect(pathOf(challenge.value));
  return <ChallengePage key={code} code={challenge.value.code ?? code} initial={challenge.value} />;
}

export default withWords("c/[code]/page", ChallengeCodePage);
