import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import type { ReplayOutline, ReplayPart } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import type { Frames } from "../match/replay-props";
import { partStart, type ReplayPosition } from "./replay-address";

export interface ReplaySource {
  readonly outline: ReplayOutline;
  /** The part that came with the page. */
  readonly firstPart: ReplayPart;
  readonly shareCode: string | undefined;
}

export interface LoadedFrames {
  /** Empty until there is something to draw. */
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

/** A finished match is drawn from one part at a time, and the part after it is fetched ahead. */
function useFinishedFrames({ outline, firstPart, shareCode }: ReplaySource, wanted: ReplayPosition): LoadedFrames {
  const trpc = useTRPC();
  const { match, partLength } = outline;
  const isFinished = match.status === "finished";
  const partOptions = (
    from: number,
    eyes: number | null,
  ): ReturnType<typeof trpc.history.frames.queryOptions<ReplayPart>> =>
    trpc.history.frames.queryOptions({ id: match.id, shareCode, eyes, from }, { staleTime: "static" });

  const from = partStart(wanted.step, partLength);
  const [asked, setAsked] = useState({ from, eyes: wanted.eyes });
  const cameWithPage = isFinished && asked.from === firstPart.from && asked.eyes === firstPart.eyes;
  const query = useQuery({
    ...partOptions(asked.from, asked.eyes),
    enabled: isFinished,
    initialData: cameWithPage ? firstPart : undefined,
    placeholderData: keepPreviousData,
  });
  // One request at a time, so that dragging the slider does not ask for every part on the way.
  if (!query.isFetching && (asked.from !== from || asked.eyes !== wanted.eyes)) setAsked({ from, eyes: wanted.eyes });

  const part = query.data ?? firstPart;
  const isLoading = part.from !== from || part.eyes !== wanted.eyes;
  const isNearEnd = !isLoading && wanted.step - from >= partLength / 2;
  useQuery({ ...partOptions(from + partLength, wanted.eyes), enabled: isFinished && isNearEnd && part.next !== null });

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

/** A running match's frames hold no views, so its board is worked out from all of their events. */
function useRunningFrames({ outline: { match, length }, firstPart }: ReplaySource, step: number): LoadedFrames {
  const trpc = useTRPC();
  const { id, revision } = match;
  const isWhole = firstPart.next === null;
  const query = useQuery({
    queryKey: [...trpc.history.frames.queryKey({ id }), revision],
    async queryFn() {
      const frames = [...firstPart.frames];
      for (let { next } = firstPart; next && frames.length < length; ) {
        const part = await api.history.frames.query({ id, from: next.from });
        frames.push(...part.frames);
        next = part.next;
      }
      return frames;
    },
    enabled: match.status !== "finished" && !isWhole,
    staleTime: "static",
    gcTime: 0,
  });
  const loaded = isWhole ? firstPart.frames : query.data;
  // Moves may have been made since the match itself was read.
  const frames = useMemo(() => loaded?.slice(0, length) ?? [], [loaded, length]);
  return {
    frames,
    index: step,
    eyes: null,
    isLoading: !loaded,
    nextAt: frames[step + 1]?.at,
    error: query.error,
    retry: query.refetch,
  };
}

export function useReplayFrames(source: ReplaySource, wanted: ReplayPosition): LoadedFrames {
  const finished = useFinishedFrames(source, wanted);
  const running = useRunningFrames(source, wanted.step);
  return source.outline.match.status === "finished" ? finished : running;
}
