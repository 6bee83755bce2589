import type { Typed } from "@/games/engine/game";
import type { MatchView } from "@/server/api/types";

/** What every game's events have in common. `seat` is the mover's. */
export interface AnyEvent extends Typed {
  readonly seat?: unknown;
}

/** The events of one move share a revision, and make one step. */
export type Logged<Event> = Event & { readonly revision: number };

/** The table as it stood at one revision. */
export interface Scene<View = unknown> {
  readonly revision: number;
  readonly turn: number | null;
  readonly scores: readonly number[];
  readonly view: View;
}

type Player = MatchView["players"][number];

/** Who sits where, and which of them is looking. */
export interface Seating {
  readonly you: number | null;
  readonly players: readonly (Pick<Player, "name" | "hasLeft" | "departure"> &
    Partial<Pick<Player, "hasOpenRecall" | "isBot">>)[];
  /** On one device several people read the same screen, so nobody is called "you". */
  readonly device?: MatchView["device"];
}

/** What a board needs of a match, wherever it is played. */
export interface MatchState<View = unknown, Rules = unknown>
  extends Scene<View>,
    Seating,
    Pick<MatchView, "status" | "recall" | "outcome" | "version" | "seenRevision" | "recapFrom"> {
  readonly rules: Rules;
}

/** What the page knows of a match. */
export interface Feed<View = unknown, Event = AnyEvent, Rules = unknown> {
  readonly match: MatchState<View, Rules>;
  readonly log: readonly Logged<Event>[];
  /** Some of the earlier scenes, for a board that runs behind the match. */
  readonly scenes: readonly Scene<View>[];
}

/** `idle` is before the first update and while the page is hidden. The last two are final. */
export type Connection = "idle" | "live" | "lost" | "signedOut" | "shutOut";

/** What only a match on the server has: chat, clocks, resigning. */
export interface RemoteMatch {
  readonly match: MatchView;
  readonly connection: Connection;
  /** Takes in the reply to a request that changed the match. */
  accept(match: MatchView): void;
}

/** All that a board talks to. The server stands behind it in live play, and the browser in tutorials and replays. */
export interface MatchSession<View = unknown, Move = Typed, Event = AnyEvent, Rules = unknown>
  extends Feed<View, Event, Rules> {
  /** The game's title. */
  readonly title: string;
  readonly remote: RemoteMatch | null;
  /** The page is visible, and nothing has happened that it does not know of. */
  readonly isFollowing: boolean;
  /** The log reaches back to the start, so a recap would leave out no step. */
  readonly isLogWhole: boolean;
  /** The player has only just sat down with bots, so the first moves need not wait as a recap. */
  readonly isJustStarted: boolean;
  /** The move that a tutorial asks for. */
  readonly hint: Move | null;
  /** Milliseconds since the start of the match, for display only. Null where the game's timers do not run. */
  readonly clock: (() => number) | null;
  /** The newest that is known, even between renders. */
  current(): Feed<View, Event, Rules>;
  /** Resolves with the move's events, once the session holds them. */
  send(move: Move): Promise<readonly Logged<Event>[]>;
  /** Spends the steps up to here, and learns how far other devices have watched. Resolves with the match's revision. */
  acknowledge(revision: number): Promise<number>;
  /** Adds the scene at this revision, and some after it, to `scenes`. */
  loadScenes(from: number): Promise<void>;
  catchUp(): Promise<void>;
  /** Called once the board has had nothing to play for a moment. */
  onRest?(): void;
}
