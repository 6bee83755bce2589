import { platypus } from "@/games/platypus";
import type { State } from "@/games/platypus/state";
import type { View } from "@/games/platypus/types";
import { newSeed } from "@/server/platform/tokens";
import { requireFromPeer } from "./require";

const { INVALID_MOVE } = requireFromPeer<{ INVALID_MOVE: string }>("boardgame.io/core");
const { original } = requireFromPeer<{ original(draft: State): State }>("immer");

interface MoveContext {
  readonly G: State;
  readonly playerID: string;
  readonly events: { endTurn(): void };
}

function play({ G: draft, playerID, events }: MoveContext, sent: unknown): State | string {
  const move = platypus.moveSchema.safeParse(sent);
  if (!move.success) return INVALID_MOVE;
  // The engine changes nothing in place, so it need not pay for reading through Immer's proxies.
  const applied = platypus.apply(original(draft), Number(playerID), move.data, 0);
  if (!applied.ok) return INVALID_MOVE;
  if (applied.state.turn !== Number(playerID)) events.endTurn();
  return applied.state;
}

/** Our engine as a boardgame.io game, with the settings under which that is fastest. */
export const peerGame = {
  name: "platypus",
  disableUndo: true,
  setup: (): State => platypus.setUp(platypus.rulesSchema.parse({}), 2, newSeed()),
  moves: { play: { move: play, client: false } },
  endIf: ({ G: state }: { G: State }): unknown => platypus.outcome(state) ?? undefined,
  playerView: ({ G: state, playerID }: { G: State; playerID?: string | null }): View =>
    platypus.view(state, playerID ? Number(playerID) : null),
};
