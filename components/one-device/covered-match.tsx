import { type ComponentType, type ReactNode, useState } from "react";
import type { MatchView } from "@/server/api/types";
import { api } from "../api/client";
import { watchedUpTo } from "../match/playhead";
import type { RemoteStart } from "../match/use-remote-session";
import { Cover } from "./cover";
import { type Sitting, SittingContext } from "./sitting";

type Stage =
  | { readonly start: RemoteStart }
  | { readonly covered: MatchView /** The server has yet to hear that the cover is on. */; readonly isNew: boolean };

const isCovered = ({ status, you }: MatchView): boolean => status === "playing" && you === null;

async function loadStart(id: string): Promise<RemoteStart> {
  const initial = await api.match.since.query({ id });
  const from = watchedUpTo(initial);
  const hasRecap = initial.events.some(({ revision }) => revision > from);
  const scenes = hasRecap ? await api.match.scenes.query({ id, from }) : [];
  return {
    initial,
    isLogWhole: true,
    scenes: scenes.map(({ view, ...scene }) => ({ ...scene, view })),
    playsAtOnce: true,
  };
}

interface CoveredMatchProps {
  readonly start: RemoteStart;
  readonly Table: ComponentType<RemoteStart>;
}

/** Each player's sitting has a session of its own, so nothing that one of them was sent stays on the page for the next. */
export function CoveredMatch({ start, Table }: CoveredMatchProps): ReactNode {
  const [stage, setStage] = useState<Stage>(
    isCovered(start.initial) ? { covered: start.initial, isNew: false } : { start },
  );

  async function open(): Promise<void> {
    const loaded = await loadStart(start.initial.id);
    setStage(isCovered(loaded.initial) ? { covered: loaded.initial, isNew: false } : { start: loaded });
  }

  if ("covered" in stage) return <Cover initial={stage.covered} isNew={stage.isNew} onOpen={open} />;
  const sitting: Sitting = {
    seat: stage.start.initial.you,
    end: (match) => setStage({ covered: { ...match, view: null }, isNew: match.you === sitting.seat }),
  };
  return (
    <SittingContext value={sitting}>
      <Table {...stage.start} />
    </SittingContext>
  );
}
