import type { LiveMatch } from "./use-live-match";

export interface TableProps {
  readonly live: LiveMatch;
}
