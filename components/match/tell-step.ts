import type { MatchView } from "@/server/api/types";
import { isRecalled, type Narrate } from "./match-log";
import type { Player } from "./use-playback";

/** The latest step in words: once for a screen reader, and as a caption whose faces go when their time is up. */
export function tellStep<Event>(
  match: MatchView,
  { step, shown, dwelling, mode, coming }: Player<Event>,
  narrate: Narrate<Event>,
): { readonly announcement: string; readonly caption: string } {
  if (mode === "away" && coming.length > 0) return { announcement: "", caption: "" };
  const caption = step.flatMap((event) => narrate(event, dwelling || isRecalled(match, shown)) ?? []).join(" ");
  return { announcement: dwelling ? caption : "", caption };
}
