import type { Config } from "./config";
import type { Database } from "./db/database";
import type { Limits } from "./limits";
import type { Logger } from "./log";
import type { Signals } from "./signals";
import type { Traffic } from "./traffic";

/** What every service is given. */
export interface Site extends Database {
  readonly config: Config;
  /** The public origin. */
  readonly url: string;
  readonly secret: string;
  readonly log: Logger;
  readonly limits: Limits;
  readonly signals: Signals;
  readonly traffic: Traffic;
  now(): Date;
  /** Tells the operator something, in the terminal. */
  say(line: string): void;
}
