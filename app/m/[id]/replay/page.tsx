import type { Metadata } from "next";
import type { ReactNode } from "react";
import { parseAddress, partStart } from "@/components/history/replay-address";
import { ReplayPage } from "@/components/history/replay-page";
import { DeadEnd } from "@/components/ui/panel";
import { getWords } from "@/components/words/on-server";
import { withWords } from "@/components/words/page-words";
import { lookUp, requireAccount } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../../../page-props";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getWords())("history:replay.title") };
}

async function MatchReplayPage(props: { params: Promise<{ id: string }> } & SearchProps): Promise<ReactNode> {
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
    return { outline, firstPart: await history.frames({ id, shareCode, eyes, from }) };
  });
  if (!replay.found) return <DeadEnd title={t("history:replay.notFound")} reason={replay.reason} />;
  return <ReplayPage key={`${id} ${replay.value.outline.match.status}`} {...replay.value} shareCode={shareCode} />;
}

export default withWords("m/[id]/replay/page", MatchReplayPage);
