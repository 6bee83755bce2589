import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SeatWarning as Warning } from "@/server/api/types";
import { api } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { LocalTime } from "../ui/local-time";
import { Notice } from "../ui/notice";

export function SeatWarning({ warning: { matchId, game, host, opensAt } }: { warning: Warning }): ReactNode {
  const t = useWords();
  const link = (text: ReactNode): ReactNode => (
    <Link href={`/m/${matchId}`} prefetch={false} className="link">
      {text}
    </Link>
  );
  return (
    <div className="mb-3">
      <Notice tone="warn">
        <p>{t.rich("seats:warning.text", { host, game, link, time: () => <LocalTime at={opensAt} /> })}</p>
        <ActionButton look="primary" action={() => api.seat.refuseLink.mutate({ id: matchId })}>
          {t("seats:warning.refuse")}
        </ActionButton>
      </Notice>
    </div>
  );
}
