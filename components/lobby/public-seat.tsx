import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { ButtonLink } from "../ui/button";
import { Loaded } from "../ui/loaded";
import { Notice } from "../ui/notice";
import { JoinForm } from "./join-form";

/** Offers a visitor a seat in a public match, or says why there is none for them. */
export function PublicSeat({ match, join }: { match: MatchView; join(): Promise<unknown> }): ReactNode {
  const t = useWords();
  const { id, revision } = match;
  const preview = useQuery(useTRPC().match.previewPublic.queryOptions({ id }));
  const { refetch } = preview;
  const askedAt = useRef(revision);
  useEffect(() => {
    if (askedAt.current !== revision) void refetch();
    askedAt.current = revision;
  }, [revision, refetch]);
  return (
    <Loaded query={preview}>
      {({ obstacle }) =>
        obstacle ? (
          <Notice tone="info">
            <p>{obstacle}</p>
            <ButtonLink href="/tables">{t("lobby:public.findAnother")}</ButtonLink>
          </Notice>
        ) : (
          <JoinForm submit={t("lobby:takeSeat")} join={join} />
        )
      }
    </Loaded>
  );
}
