import Link from "next/link";
import type { ReactNode } from "react";
import type { Leaderboard } from "@/server/api/types";
import { Empty } from "../ui/rows";
import { profilePath } from "./profile-path";

export function Ranking({ entries, empty }: { entries: Leaderboard; empty: string }): ReactNode {
  if (entries.length === 0) return <Empty>{empty}</Empty>;
  return (
    <ol className="divide-y divide-line">
      {entries.map(({ rank, name, value }) => (
        <li key={name} className="flex min-h-11 items-center gap-3">
          <span
            className={`grid size-8 shrink-0 place-items-center rounded-full font-bold ${rank === 1 ? "bg-warn-soft text-warn" : "bg-sunken"}`}
          >
            {rank}
          </span>
          <Link href={profilePath(name)} prefetch={false} className="link mr-auto truncate">
            {name}
          </Link>
          <span className="font-display text-lg font-semibold tabular-nums">{value}</span>
        </li>
      ))}
    </ol>
  );
}
