import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { useWords } from "#words";
import type { SeatLinkView } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { ShareLink } from "../lobby/share-link";
import type { RemoteMatch } from "../match/session";
import { ActionButton } from "../ui/action-button";
import { LocalTime } from "../ui/local-time";
import { ErrorNotice } from "../ui/notice";

function momentOf({ state, issuedAt, opensAt, endedAt }: SeatLinkView): string {
  return endedAt ?? (state === "lapsed" ? issuedAt : opensAt);
}

/** The host's link is brought into view, since the button that issued it may be far below. */
const showOnce = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

function SeatLink({ link, remote }: { link: SeatLinkView; remote: RemoteMatch }): ReactNode {
  const t = useWords();
  const { seat, state, code, guestName: name } = link;
  const isNew = Date.parse(remote.match.now) - Date.parse(link.issuedAt) < 5000;
  return (
    <li className="space-y-2">
      <p className="text-sm">
        {t.rich(`seats:table.${state}`, { name, time: () => <LocalTime at={momentOf(link)} /> })}
      </p>
      {code && (
        <div ref={isNew ? showOnce : undefined} className="flex flex-col gap-2">
          <ShareLink
            path={`/seat/${code}`}
            label={t("seats:host.label", { name })}
            hint={t("seats:host.hint")}
            text={t("seats:host.message")}
            qrLabel={t("seats:host.qrCode")}
          />
          <ActionButton
            look="quiet"
            action={() => api.seat.withdrawLink.mutate({ id: remote.match.id, seat }).then(remote.accept)}
          >
            {t("seats:host.withdraw")}
          </ActionButton>
        </div>
      )}
    </li>
  );
}

/** Every link that the host has issued for a lost seat, and what became of it, for all at the table. */
export function SeatLinks({ remote }: { remote: RemoteMatch }): ReactNode {
  const t = useWords();
  const trpc = useTRPC();
  const queries = useQueryClient();
  const { id, seatLinkChanges, turn } = remote.match;
  const { data: links, error } = useQuery(trpc.seat.links.queryOptions({ id }));
  // A link also lapses when its seat takes a turn.
  useEffect(() => void queries.invalidateQueries(trpc.seat.pathFilter()), [queries, trpc, seatLinkChanges, turn]);
  // This is taken off the page when the seat is lost, and the warning of that must go with it.
  useEffect(() => () => void queries.invalidateQueries(trpc.seat.warnings.queryFilter()), [queries, trpc]);
  if (!links) return <ErrorNotice error={error} />;
  return (
    <section aria-label={t("seats:table.title")} className="rounded-2xl border border-line bg-card p-3">
      <ul aria-live="polite" className="space-y-3">
        {links.map((link) => (
          <SeatLink key={link.id} link={link} remote={remote} />
        ))}
      </ul>
    </section>
  );
}
