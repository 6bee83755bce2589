"use client";

import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { RunSummary } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { AskingButton } from "../ui/action-button";
import { Loaded } from "../ui/loaded";
import { Row, Rows } from "../ui/rows";
import { type Editing, isUnfinished, stalenessOf } from "./editing";
import { RunFacts } from "./run-facts";

const POLL_MS = 2000;

export function useRuns(filter: { game?: string; variantId?: string }): UseQueryResult<RunSummary[], unknown> {
  return useQuery(
    useTRPC().lab.list.queryOptions(filter, {
      refetchInterval: ({ state }) => (state.data?.some(isUnfinished) ? POLL_MS : false),
    }),
  );
}

interface RunListProps {
  readonly query: UseQueryResult<RunSummary[], unknown>;
  readonly editing?: Editing;
  /** Without it, each run links to its own page. */
  onShow?(id: string): void;
  onDeleted?(id: string): void;
}

function RunRow({ run, editing, onShow, onDeleted }: Omit<RunListProps, "query"> & { run: RunSummary }): ReactNode {
  const t = useWords();
  const { id, title, status, isShared } = run;
  const marks = [
    status === "done" ? [] : t(`lab-page:mark.${status}`),
    stalenessOf(run, editing).length > 0 ? t("lab-page:mark.stale") : [],
    isShared ? t("lab-page:mark.shared") : [],
  ].flat();
  const look = "link py-1 text-left";
  return (
    <Row
      title={
        onShow ? (
          <button type="button" className={look} onClick={() => onShow(id)}>
            {title}
          </button>
        ) : (
          <Link href={`/lab/${id}`} prefetch={false} className={look}>
            {title}
          </Link>
        )
      }
      note={
        <>
          <RunFacts run={run} />
          {marks.map((mark) => (
            <span key={mark} className="mr-1 rounded-full border border-edge px-2 font-bold text-ink">
              {mark}
            </span>
          ))}
        </>
      }
    >
      <AskingButton
        look="danger"
        question={t("lab-page:delete.question")}
        submit={t("lab-page:delete.confirm")}
        body={<p>{t("lab-page:delete.effect", { title })}</p>}
        action={() => api.lab.delete.mutate({ id }).then(() => onDeleted?.(id))}
      >
        {t("lab-page:delete")}
      </AskingButton>
    </Row>
  );
}

export function RunList({ query, ...props }: RunListProps): ReactNode {
  const t = useWords();
  return (
    <Loaded query={query}>
      {(runs) => (
        <Rows empty={t("lab-page:runs.none")}>
          {runs.map((run) => (
            <RunRow key={run.id} run={run} {...props} />
          ))}
        </Rows>
      )}
    </Loaded>
  );
}

export function AllRuns(): ReactNode {
  return <RunList query={useRuns({})} />;
}
