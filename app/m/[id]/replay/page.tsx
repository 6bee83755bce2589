import type { Metadata } from "next";
import type { ReactNode } from "react";
import { parseAddress, partStart } from "@/components/history/replay-address";
import { ReplayPage } from "@/components/history/replay-page";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { lookUp, requireAccount } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../../../page-props";
import { linkPreview } from "../link-preview";

type ReplayProps = { params: Promise<{ id: string }> } & SearchProps;

/** A longer match's review would hold up the page. */
const MOST_MOVES_REVIEWED = 2000;

export async function generateMetadata(props: ReplayProps): Promise<Metadata> {
  const preview = await linkPreview((await props.params).id, (await readQuery(props)).share);
  return { ...preview, title: (await getWords())("history:replay.title") };
}

async function MatchReplayPage(props: ReplayProps): Promise<ReactNode> {
  const t = await getWords();
  const { id } = await props.params;
  const query = new URLSearchParams((await readQuery(props)) as Record<string, string>);
  const shareCode = query.get("share") ?? undefined;
  if (!shareCode) await requireAccount(`/m/${id}/replay?${query}`);
  const replay = await lookUp(async ({ history }) => {
    const outline = await history.outline({ id, shareCode });
    const { match, length, partLength } = outline;
    const { step, eyes } = parseAddress(query, length, match.players.length);
    const from = partStart(step, partLength);
    const hasReview = match.status === "finished" && length <= MOST_MOVES_REVIEWED;
    const firstReview = hasReview ? await history.review({ id, shareCode }) : undefined;
    return { outline, firstReview, firstPart: await history.frames({ id, shareCode, eyes, from }) };
  });
  if (!replay.found) return <DeadEnd title={t("history:replay.notFound")} reason={replay.reason} />;
  return <ReplayPage key={`${id} ${replay.value.outline.match.status}`} {...replay.value} shareCode={shareCode} />;
}

export default withWords("m/[id]/replay/page", MatchReplayPage);
