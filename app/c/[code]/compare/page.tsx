import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { pathOf } from "@/components/challenges/paths";
import { type ComparedAttempt, SideBySide } from "@/components/challenges/side-by-side";
import { titleOf } from "@/components/challenges/wording";
import { ButtonLink } from "@/components/ui/button";
import { Page } from "@/components/ui/section";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import type { ChallengeView } from "@/server/api/types";
import { type Answer, lookUp } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../../../page-props";
import { NoChallenge } from "../../no-challenge";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("challenges:compare.title"), robots: { index: false } };
}

/** Until the close no line of the standings names its match, so this leads back to them. */
function findAttempt(challenge: ChallengeView, id: string | undefined): Promise<Answer<ComparedAttempt>> {
  const line = challenge.standings.find(({ matchId }) => matchId === id);
  if (!id || !line) redirect(pathOf(challenge));
  const shareCode = challenge.replayCode ?? undefined;
  return lookUp(async ({ history }) => ({
    name: line.name,
    shareCode,
    outline: await history.outline({ id, shareCode }),
    firstPart: await history.frames({ id, shareCode }),
  }));
}

async function ComparePage(props: { params: Promise<{ code: string }> } & SearchProps): Promise<ReactNode> {
  const t = await getWords();
  const { code } = await props.params;
  const query = await readQuery(props);
  const path = `/c/${code}`;
  const challenge = await lookUp((api) => api.challenge.get({ code }));
  if (!challenge.found) return <NoChallenge reason={challenge.reason} path={path} />;
  const left = await findAttempt(challenge.value, query.left);
  if (!left.found) return <NoChallenge reason={left.reason} path={path} />;
  const right = await findAttempt(challenge.value, query.right);
  if (!right.found) return <NoChallenge reason={right.reason} path={path} />;
  const back = (
    <ButtonLink look="quiet" href={pathOf(challenge.value)} prefetch={false}>
      {t("challenges:standings.title")}
    </ButtonLink>
  );
  return (
    <Page title={titleOf(t, challenge.value)} aside={back}>
      <SideBySide key={`${query.left} ${query.right}`} left={left.value} right={right.value} />
    </Page>
  );
}

export default withWords("c/[code]/compare/page", ComparePage);
