"use client";

import { useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChallengeSummary } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { TimeLeft } from "../match/time-left";
import { Loaded } from "../ui/loaded";
import { titleOf } from "./wording";

function Item({ challenge }: { challenge: ChallengeSummary }): ReactNode {
  const t = useWords();
  const { code, status, closesAt, ended, own } = challenge;
  return (
    <li>
      <Link href={`/c/${code}`} prefetch={false} className="flex items-center gap-2 rounded-xl p-2 hover:bg-sunken">
        <span className="min-w-0 grow">
          <span className="block font-bold wrap-anywhere">{titleOf(t, challenge)}</span>
          <span className="block text-sm text-muted">
            {t(`challenges:list.${status}`, { ended, own: own ?? "none" })}
          </span>
        </span>
        {status === "open" && <TimeLeft until={closesAt} />}
        <ChevronRight aria-hidden className="size-5 shrink-0 text-muted" />
      </Link>
    </li>
  );
}

/** The viewer's or a club's challenges that are open or have just closed. With none, it draws nothing. */
export function ChallengeList({ clubId }: { clubId?: string }): ReactNode {
  const query = useQuery(useTRPC().challenge.list.queryOptions({ clubId }));
  const { data = [] } = query;
  if (query.isLoadingError) return <Loaded query={query}>{() => null}</Loaded>;
  if (data.length === 0) return null;
  return (
    <ul className="-mx-2 divide-y divide-line">
      {data.map((challenge) => (
        <Item key={challenge.code} challenge={challenge} />
      ))}
    </ul>
  );
}
