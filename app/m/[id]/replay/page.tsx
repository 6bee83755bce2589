import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReplayPage } from "@/components/history/replay-page";
import { DeadEnd } from "@/components/ui/panel";
import { withWords } from "@/components/words/page-words";
import { api, lookUp, requireAccount } from "@/server/pages/api";
import { readQuery, type SearchProps } from "../../../page-props";

export const metadata: Metadata = { title: "Replay" };

const numbersIn = (text = ""): number[] => text.match(/\d{1,6}/g)?.map(Number) ?? [];

async function MatchReplayPage(props: { params: Promise<{ id: string }> } & SearchProps): Promise<ReactNode> {
  const [{ id }, query] = [await props.params, await readQuery(props)];
  const shareCode = query.share;
  if (!shareCode) await requireAccount(`/m/${id}/replay?${new URLSearchParams(query as Record<string, string>)}`);
  const opening = {
    step: numbersIn(query.move)[0] ?? 0,
    eyes: numbersIn(query.eyes)[0] ?? null,
    flagged: numbersIn(query.mark),
  };
  const replay = await lookUp((api) => api.history.replay({ id, shareCode, eyes: opening.eyes }));
  if (!replay.found) return <DeadEnd title="No replay here" reason={replay.reason} />;
  const review =
    replay.value.match.status === "finished" ? await (await api()).history.review({ id, shareCode }) : null;
  return <ReplayPage key={id} replay={replay.value} review={review} opening={opening} shareCode={shareCode} />;
}

export default withWords("m/[id]/replay/page", MatchReplayPage);
