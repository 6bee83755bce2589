import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Leaderboard } from "@/server/api/types";
import { RankBadge } from "../ui/rank-badge";
import { Empty } from "../ui/rows";
import { profilePath } from "./profile-path";

type Entry = Leaderboard[number];

interface RankingProps {
  readonly entries: Leaderboard;
  /** The viewer's own entry, which is added at the end if it is not among the leaders. */
  readonly own: Entry | null;
  readonly empty: string;
}

function RankingRow({ entry: { rank, name, value }, isOwn }: { entry: Entry; isOwn: boolean }): ReactNode {
  const t = useWords();
  return (
    <li value={rank} className={clsx("flex min-h-11 items-center gap-3 px-2", isOwn && "bg-accent-soft")}>
      <RankBadge rank={rank} />
      <Link href={profilePath(name)} prefetch={false} className="link truncate">
        {name}
      </Link>
      {isOwn && <span className="shrink-0 text-sm font-bold">{t("leaderboards:you")}</span>}
      <span className="ml-auto font-display text-lg font-semibold tabular-nums">
        {t.number(value, { useGrouping: "min2" })}
      </span>
    </li>
  );
}

export function Ranking({ entries, own, empty }: RankingProps): ReactNode {
  if (entries.length === 0) return <Empty>{empty}</Empty>;
  const shown = own && !entries.some(({ name }) => name === own.name) ? [...entries, own] : entries;
  return (
    <ol className="-mx-2 divide-y divide-line">
      {shown.map((entry) => (
        <RankingRow key={entry.name} entry={entry} isOwn={entry.name === own?.name} />
      ))}
    </ol>
  );
}
