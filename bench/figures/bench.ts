import type { Ours } from "../contenders/ours";
import type { Postgres } from "../harness/postgres";
import type { Figure } from "../harness/report";

/** What every measurement is given. */
export interface Bench {
  readonly postgres: Postgres;
  /** The folder of another built checkout to compare with, if one was given. */
  readonly otherCheckout: string | undefined;
  /** How long each server is measured for each figure. */
  readonly measureMs: number;
  readonly warmUpMs: number;
  /** Node's options for a server that `--profile` covers. */
  readonly profiling: readonly string[];
  /** The one server that most figures share, warmed. It starts when first asked for. */
  ours(): Promise<Ours>;
}

export interface Findings {
  readonly figures: readonly Figure[];
  /** Markdown, to go below the table. */
  readonly detail?: string;
}
