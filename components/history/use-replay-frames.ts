import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import type { ReplayOutline, ReplayPart } from "@/server/api/types";
import { useTRPC } from "../api/client";
import type { Frames } from "../match/replay-props";
import { partStart, type ReplayPosition } from "./replay-address";

export interface ReplaySource {
  readonly outline: ReplayOutline;
  /** The part that came with the page. */
  readonly firstPart: ReplayPart;
  readonly shareCode: string | undefined;
}

export interface LoadedFrames {
  /** Empty if the wanted part could not be loaded. */
  readonly frames: Frames;
  /** The index in `frames` to draw: the wanted step, or the nearest to it while that is on its way. */
  readonly index: number;
  readonly eyes: number | null;
  readonly isLoading: boolean;
  /** The time of the step after the one drawn. */
  readonly nextAt: number | undefined;
  readonly error: unknown;
  retry(): void;
}

/** A replay is drawn from one part at a time, and the part after it is fetched ahead. */
export function useReplayFrames({ outline, firstPart, shareCode }: ReplaySource, wanted: ReplayPosition): LoadedFrames {
  const trpc = useTRPC();
  const { match, partLength } = outline;
  // A running match grows, and its `recall` takes faces away, so its parts are not kept.
  const keeping = match.status === "finished" ? ({ staleTime: "static" } as const) : { gcTime: 0 };
  const partOptions = (
    from: number,
    eyes: number | null,
  ): ReturnType<typeof trpc.history.frames.queryOptions<ReplayPart>> =>
    trpc.history.frames.queryOptions({ id: match.id, shareCode, eyes, from }, keeping);

  const from = partStart(wanted.step, partLength);
  const [asked, setAsked] = useState({ from, eyes: wanted.eyes });
  const cameWithPage = asked.from === firstPart.from && asked.eyes === firstPart.eyes;
  const query = useQuery({
    ...partOptions(asked.from, asked.eyes),
    initialData: cameWithPage ? firstPart : undefined,
    placeholderData: keepPreviousData,
  });
  // One request at a time, so that dragging the slider does not ask for every part on the way.
  if (!query.isFetching && (asked.from !== from || asked.eyes !== wanted.eyes)) setAsked({ from, eyes: wanted.eyes });

  const part = query.data ?? firstPart;
  const isLoading = part.from !== from || part.eyes !== wanted.eyes;
  const isNearEnd = !isLoading && wanted.step - from >= partLength / 2;
  useQuery({ ...partOptions(from + partLength, wanted.eyes), enabled: isNearEnd && part.next !== null });

  const frames = useMemo(() => [...part.leadIn, ...part.frames], [part]);
  const index = part.leadIn.length + Math.max(0, Math.min(wanted.step - part.from, part.frames.length - 1));
  return {
    frames: query.error ? [] : frames,
    index,
    eyes: part.eyes,
    isLoading,
    nextAt: (frames[index + 1] ?? part.next)?.at,
    error: query.error,
    retry: query.refetch,
  };
}
