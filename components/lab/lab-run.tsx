import { useMutation, useQuery } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { LabResult } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { ErrorNotice, Notice } from "../ui/notice";

type Task = Parameters<typeof api.admin.startLab.mutate>[0];

const POLL_MS = 400;

interface LabRunProps {
  readonly label: string;
  readonly task: Task;
  children(result: LabResult, isStale: boolean): ReactNode;
}

/** The button that starts a job in the lab, then its progress, then its result. */
export function LabRun({ label, task, children }: LabRunProps): ReactNode {
  const t = useWords();
  const trpc = useTRPC();
  const start = useMutation(trpc.admin.startLab.mutationOptions());
  const id = start.data?.id ?? "";
  const { data: run, error } = useQuery(
    trpc.admin.labRun.queryOptions(
      { id },
      {
        enabled: id !== "",
        refetchInterval: ({ state }) => (state.data?.status ?? "running") === "running" && POLL_MS,
      },
    ),
  );
  const isRunning = start.isPending || (id !== "" && (run?.status ?? "running") === "running");
  const isStale = JSON.stringify(task.rules) !== JSON.stringify(start.variables?.rules);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <Button look="primary" busy={isRunning} onClick={() => start.mutate(task)}>
          {!isRunning && <FlaskConical aria-hidden />} {label}
        </Button>
        {isRunning && id && (
          <>
            <progress aria-label={t("editor:lab.progress")} value={run?.progress ?? 0} className="grow accent-accent" />
            <ActionButton action={() => api.admin.cancelLab.mutate({ id })}>{t("editor:lab.cancel")}</ActionButton>
          </>
        )}
      </div>
      <ErrorNotice error={start.error ?? error} />
      {run?.result?.type === "error" && <Notice tone="bad">{run.result.message}</Notice>}
      {run?.status === "done" && isStale && <Notice tone="info">{t("editor:lab.stale")}</Notice>}
      {run?.result && children(run.result, isStale)}
    </>
  );
}
