"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { WebhookInput } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { Loaded } from "../ui/loaded";
import { SharedChannelForm } from "./shared-channel";

export function MatchChannel({ matchId }: { matchId: string }): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().notify.matchChannel.queryOptions({ matchId }));
  // The match page keeps itself fresh, so nothing else loads this again after a change.
  const thenReload = <Result,>(change: Promise<Result>): Promise<Result> => change.finally(query.refetch);
  const actions = {
    add: (webhook: WebhookInput) => thenReload(api.notify.setMatchChannel.mutate({ ...webhook, matchId })),
    test: () => thenReload(api.notify.testMatchChannel.mutate({ matchId })),
    remove: () => thenReload(api.notify.removeMatchChannel.mutate({ matchId })),
  };
  return (
    <Loaded query={query}>
      {({ channel, canChange }) => (
        <SharedChannelForm
          channel={channel}
          intro={t("channels:match.intro")}
          actions={canChange ? actions : undefined}
        />
      )}
    </Loaded>
  );
}
