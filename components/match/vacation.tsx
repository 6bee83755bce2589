import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { LocalTime } from "../ui/local-time";
import { who } from "./names";

/** Says why the mover's clock stands still. */
export function Vacation({ match }: { match: MatchView }): ReactNode {
  const t = useWords();
  const until = match.turn !== null && match.players[match.turn]?.vacationUntil;
  if (match.turn === null || !until) return null;
  return (
    <p className="text-sm text-muted">
      {t.rich("match:vacation", { ...who(match, match.turn), time: () => <LocalTime at={until} /> })}
    </p>
  );
}
