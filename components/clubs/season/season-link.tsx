import { Trophy } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SeasonOfMatch } from "@/server/api/types";

/** Leads from a match or a round back to its season. */
export function SeasonLink({ season: { id, club, number, round } }: { season: SeasonOfMatch }): ReactNode {
  const t = useWords();
  return (
    <p className="mt-3 text-center">
      <Link href={`/seasons/${id}`} prefetch={false} className="link inline-flex min-h-11 items-center gap-2">
        <Trophy aria-hidden className="size-5 shrink-0" />
        {t("seasons:ofMatch", { club, number, round })}
      </Link>
    </p>
  );
}
