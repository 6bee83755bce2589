import type { KeyboardEvent } from "react";
import { includesPlace, type Move, type Place, type View } from "@/games/cascade/public";
import type { Feed, Logged } from "../match/session";
import { useMoves } from "../match/use-moves";
import type { CascadeEvent, CascadeSession } from "./session";

export type Command = NonNullable<View["choices"]>["other"][number];

export interface Press {
  readonly move: Move;
  /** The revision that was on the screen. */
  readonly aimedAt: number;
}

/** After cards have shifted, a place may hold another card than the one that was pressed. */
export function pressedMove({ move, aimedAt }: Press, { match, log }: Feed<View, CascadeEvent>): Move | null {
  const { choices } = match.view;
  if (!choices) return null;
  // On one device the turn may have passed to somebody else, whose move this must not become.
  if (match.device && log.some(({ type, revision }) => type === "turnEnded" && revision > aimedAt)) return null;
  const hasShifted = log.some(({ type, revision }) => type === "scored" && revision > aimedAt);
  if ("column" in move) return !hasShifted && includesPlace(choices[move.type], move) ? move : null;
  if (move.type === "stop" && hasShifted) return null;
  return choices.other.some((type) => type === move.type) ? move : null;
}

export interface Presses {
  readonly error: unknown;
  readonly offered: readonly Place[];
  readonly pressed: readonly Place[];
  readonly isBusy: boolean;
  press(place: Place): void;
  can(command: Command): boolean;
  isPending(command: Command): boolean;
  command(type: Command): void;
  onKeyDown(event: KeyboardEvent): void;
}

const SHORTCUTS: Readonly<Record<string, Command>> = { s: "stop", p: "pause", escape: "pause" };

export function usePresses(
  session: CascadeSession,
  choices: View["choices"],
  callbacks: { onSend?(): void; onReply?(events: readonly Logged<CascadeEvent>[]): void },
): Presses {
  const { pending, error, send } = useMoves(session, { ...callbacks, toMove: pressedMove, ignoresRefusals: true });
  const aimedAt = session.match.revision;
  const type = choices?.select.length ? "select" : "flip";
  const pressed = pending.flatMap(({ move }) => ("column" in move ? [move] : []));
  const command = (type: Command): void => send({ move: { type }, aimedAt });
  return {
    error,
    offered: choices?.[type] ?? [],
    pressed,
    isBusy: pending.length > 0,
    press: (place) => includesPlace(pressed, place) || send({ move: { type, ...place }, aimedAt }),
    can: (command) => !!choices?.other.includes(command),
    isPending: (command) => pending.some(({ move }) => move.type === command),
    command,
    onKeyDown({ key, ctrlKey, metaKey, altKey }) {
      const shortcut = SHORTCUTS[key.toLowerCase()];
      if (shortcut && choices && !ctrlKey && !metaKey && !altKey) command(shortcut);
    },
  };
}
