import { type Dispatch, type SetStateAction, useState } from "react";
import { usePageVisible } from "../ui/use-page-visible";
import { nextStep, sceneAt } from "./feed";
import { dueStep, lookAway, type Playhead, restAt, settle, watchedUpTo } from "./playhead";
import type { MatchSession } from "./session";
import { useRequest } from "./use-request";

interface PlayheadState {
  readonly playhead: Playhead;
  readonly setPlayhead: Dispatch<SetStateAction<Playhead>>;
  readonly isVisible: boolean;
  /** The playhead cannot go on, because the server does not answer. */
  readonly isStalled: boolean;
}

/** Keeps the playhead settled, and makes the requests that it waits for. A hidden page makes none. */
export function usePlayhead(session: MatchSession): PlayheadState {
  const { match, isFollowing } = session;
  const isVisible = usePageVisible();
  const watching = { ...session, isVisible };
  const [stored, setPlayhead] = useState(() => restAt("away", watchedUpTo(match)));
  const [wasFollowing, setWasFollowing] = useState(isFollowing);

  // While rendering rather than in an effect, so that no frame shows a step that has not settled.
  const playhead = settle(wasFollowing && !isFollowing ? lookAway(stored) : stored, watching);
  if (wasFollowing !== isFollowing) setWasFollowing(isFollowing);
  if (playhead !== stored) setPlayhead(playhead);

  const { shown, mustAsk = false } = playhead;
  const mustAcknowledge = isVisible && (shown > match.seenRevision || mustAsk);
  const cannotAcknowledge = useRequest(mustAcknowledge ? `${shown} ${mustAsk}` : null, async () => {
    await session.acknowledge(shown);
    if (mustAsk) setPlayhead((now) => ({ ...now, mustAsk: false }));
  });

  const needed = [shown, dueStep(playhead, watching) ?? nextStep(session, shown) ?? shown];
  const missing = isVisible ? needed.find((revision) => !sceneAt(session, revision)) : undefined;
  const cannotLoad = useRequest(missing ?? null, () => session.loadScenes(missing ?? shown));

  return { playhead, setPlayhead, isVisible, isStalled: cannotAcknowledge || cannotLoad };
}
