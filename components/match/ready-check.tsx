import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { LocalTime } from "../ui/local-time";
import type { RemoteMatch } from "./session";

/** At a live pace, the clock waits until everybody has said that they are there. */
export function ReadyCheck({ remote: { match, accept } }: { remote: RemoteMatch }): ReactNode {
  const t = useWords();
  const { id, you, players, deadlineAt, noShow } = match;
  const time = (): ReactNode => deadlineAt && <LocalTime at={deadlineAt} />;
  if (you === null || players[you]?.isReady) {
    const names = t.list(players.filter(({ isReady }) => !isReady).map(({ name }) => name));
    return <p className="text-sm text-muted">{t.rich("match:ready.waiting", { names, time, noShow })}</p>;
  }
  return (
    <div className="flex flex-wrap items-center gap-2">
      <p className="grow basis-0 text-sm">{t.rich("match:ready.needed", { time, noShow })}</p>
      <ActionButton look="primary" action={() => api.match.ready.mutate({ id }).then(accept)}>
        {t("match:ready.button")}
      </ActionButton>
    </div>
  );
}
