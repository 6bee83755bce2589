import type { ServerProcess } from "../harness/start-process";

/** A match in progress, with both players connected. */
export interface BenchMatch {
  /** Makes the next move. Returns the milliseconds from sending it until the mover had the server's result. */
  move(): Promise<number>;
  isOver(): boolean;
  close(): void;
}

export interface Contender extends ServerProcess {
  readonly name: string;
  /** Each lane has its own two players. */
  openMatch(lane: number): Promise<BenchMatch>;
  /** Waits for its background work, which must not fall into a rival's turn. */
  settle?(): Promise<void>;
}
