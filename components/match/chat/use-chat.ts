import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, useTRPC } from "../../api/client";
import { usePageVisible } from "../../ui/use-page-visible";
import type { RemoteMatch } from "../session";

export type ChatMessage = Awaited<ReturnType<typeof api.match.chat.query>>[number];

export interface Chat {
  readonly query: UseQueryResult<ChatMessage[], unknown>;
  readonly unread: number;
}

/** Keeps the messages up to date while they are wanted, and marks them as read while the panel shows them. */
export function useChat({ match }: RemoteMatch, isOpen: boolean): Chat {
  const { id, chatLength } = match;
  const [readUpTo, setReadUpTo] = useState(0);
  const unread = Math.min(match.unread, chatLength - readUpTo);
  const isWanted = isOpen || unread > 0;

  const query = useQuery(useTRPC().match.chat.queryOptions({ id }, { enabled: isWanted }));
  const { refetch } = query;
  const [loadedUpTo, setLoadedUpTo] = useState(0);
  useEffect(() => {
    if (isWanted && chatLength > 0) void refetch().then(({ isSuccess }) => isSuccess && setLoadedUpTo(chatLength));
  }, [isWanted, chatLength, refetch]);

  const isRead = usePageVisible() && isOpen && loadedUpTo > 0;
  useEffect(() => {
    if (!isRead) return;
    api.match.readChat.mutate({ id, upTo: loadedUpTo }).then(
      () => setReadUpTo(loadedUpTo),
      () => {},
    );
  }, [id, loadedUpTo, isRead]);

  return { query, unread };
}
