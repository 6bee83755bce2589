import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { RunView } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { errorCode } from "../api/errors";
import { Differences } from "../rules/differences";
import { ActionButton } from "../ui/action-button";
import { CopyField } from "../ui/copy-field";
import { Disclosure } from "../ui/disclosure";
import { ErrorNotice, Notice } from "../ui/notice";
import type { ResultProps } from "./adopt-button";
import { isUnfinished, stalenessOf } from "./editing";
import { RunFacts } from "./run-facts";
import { SearchResult } from "./search-result";
import { SideBySideView } from "./side-by-side";
import { SweepResult } from "./sweep-result";
import { TargetsResult } from "./targets-result";

const POLL_MS = 1000;

/** Follows a run until it ends. */
export function useRun(id: string): UseQueryResult<RunView, unknown> {
  return useQuery(
    useTRPC().lab.get.queryOptions(
      { id },
      {
        refetchInterval: ({ state: { data, error } }) =>
          data !== undefined && isUnfinished(data) && errorCode(error) !== "NOT_FOUND" && POLL_MS,
      },
    ),
  );
}

function Progress({ run: { id, place, progress, isOwn } }: { run: RunView }): ReactNode {
  const t = useWords();
  return (
    <div className="flex flex-wrap items-center gap-2">
      <p role="status" className="w-full">
        {place === null ? t("lab-page:run.running") : t("lab-page:run.waiting", { place })}
      </p>
      <progress
        aria-label={t("lab-page:run.progress")}
        value={progress}
        className="h-2 grow overflow-hidden rounded-full bg-sunken [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-sunken [&::-webkit-progress-value]:bg-accent"
      />
      {isOwn && <ActionButton action={() => api.lab.cancel.mutate({ id })}>{t("lab-page:run.cancel")}</ActionButton>}
    </div>
  );
}

function Result(props: ResultProps): ReactNode {
  const t = useWords();
  const { result, status } = props.run;
  switch (result?.type) {
    case "simulate":
      return <SideBySideView sideBySide={result.sideBySide} />;
    case "sweep":
      return <SweepResult {...props} sweep={result.sweep} />;
    case "search":
      return <SearchResult {...props} search={result.search} />;
    case "propose":
      return <TargetsResult {...props} proposal={result.proposal} />;
    case "error":
      return <Notice tone="bad">{result.message}</Notice>;
    default:
      return status === "cancelled" ? (
        <Notice tone="info">{t("lab-page:run.cancelled")}</Notice>
      ) : (
        <Progress {...props} />
      );
  }
}

function Sharing({ run: { id, isShared } }: { run: RunView }): ReactNode {
  const t = useWords();
  return (
    <>
      {isShared && (
        <CopyField label={t("lab-page:share.link")} text={`{site}/lab/${id}`} hint={t("lab-page:share.hint")} />
      )}
      <div className="flex flex-wrap gap-2">
        <ActionButton action={() => api.lab.share.mutate({ id, isShared: !isShared })}>
          {t(isShared ? "lab-page:share.stop" : "lab-page:share.start")}
        </ActionButton>
      </div>
    </>
  );
}

/** All of a run below its title. `error` is that of the last look at it. */
export function RunBody({ run, editing, error }: ResultProps & { error: unknown }): ReactNode {
  const t = useWords();
  const staleness = stalenessOf(run, editing);
  return (
    <>
      <RunFacts run={run} />
      <ErrorNotice error={error} />
      {staleness.length > 0 && (
        <Notice tone="info">
          {staleness.map((cause) => (
            <p key={cause}>{t(`lab-page:stale.${cause}`)}</p>
          ))}
        </Notice>
      )}
      <Result run={run} editing={editing} />
      <Disclosure title={t("lab-page:run.rules")}>
        <Differences caption={t("lab-page:run.changes")} {...run.changes} />
      </Disclosure>
      {run.isOwn && run.status === "done" && <Sharing run={run} />}
    </>
  );
}
