import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ClubSummary } from "@/server/api/types";
import { Avatar } from "../ui/avatar";

/** It draws nothing for somebody who is in no club. */
export function ClubList({ clubs }: { clubs: readonly ClubSummary[] }): ReactNode {
  const t = useWords();
  if (clubs.length === 0) return null;
  return (
    <section className="space-y-2">
      <h2 className="text-xl sm:text-2xl">{t("clubs:yours")}</h2>
      <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {clubs.map(({ id, name, members, isPlaying }) => (
          <li key={id}>
            <Link
              href={`/clubs/${id}`}
              prefetch={false}
              className="flex items-center gap-3 rounded-2xl border border-line bg-card p-3 hover:bg-sunken"
            >
              <Avatar name={name} />
              <span className="min-w-0 grow">
                <span className="block truncate font-bold">{name}</span>
                <span className="flex flex-wrap gap-x-3 text-sm text-muted">
                  <span>{t("clubs:memberCount", { count: members })}</span>
                  {isPlaying && <span className="font-bold text-accent">{t("clubs:isPlaying")}</span>}
                </span>
              </span>
              <ChevronRight aria-hidden className="size-5 shrink-0 text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
