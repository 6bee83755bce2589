"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { type ReactNode, useRef, useState } from "react";
import { useWords } from "#words";
import { api, useTRPC } from "../api/client";
import { Disclosure } from "../ui/disclosure";
import { Loaded } from "../ui/loaded";
import { Section } from "../ui/section";
import { useRulesCheck } from "../workshop/use-rules-check";
import { Ask, type Subject } from "./ask";
import { type Editing, isSameRules, isUnfinished } from "./editing";
import type { Task } from "./question";
import { RunBody, useRun } from "./run-body";
import { RunList, useRuns } from "./run-list";

interface LabProps extends Subject, Editing {
  /** The caller's variant that the rules belong to. */
  readonly variantId?: string;
}

function ShownRun({ id, editing }: { id: string; editing: Editing }): ReactNode {
  const query = useRun(id);
  return (
    <Loaded query={query}>
      {(run) => (
        <article aria-label={run.title} className="space-y-3 border-t border-line pt-3">
          <h3 className="text-xl">{run.title}</h3>
          <RunBody run={run} editing={editing} error={query.error} />
        </article>
      )}
    </Loaded>
  );
}

/** Asks questions of some rules, saved or not, and shows the answers. */
export function Lab({ variantId, onUse, ...subject }: LabProps): ReactNode {
  const t = useWords();
  const { game, rules, rulesetId } = subject;
  const choices = useQuery(useTRPC().lab.choices.queryOptions({ game, variantId }));
  const runs = useRuns({ game, variantId });
  const editing = { rules, onUse };
  const shownBox = useRef<HTMLDivElement>(null);
  const [shownId, setShownId] = useState<string | null>();
  // After a reload, the run that was being looked at is most likely the newest.
  if (shownId === undefined && runs.data) {
    setShownId(runs.data.find((run) => isUnfinished(run) || isSameRules(run.rules, rules))?.id ?? null);
  }

  async function start(task: Task): Promise<void> {
    setShownId((await api.lab.start.mutate({ task, rulesetId, variantId })).id);
  }

  function show(id: string): void {
    setShownId(id);
    shownBox.current?.focus();
  }

  return (
    <Section title={t("lab-page:title")}>
      <Loaded query={choices}>{(data) => <Ask {...subject} choices={data} start={start} />}</Loaded>
      <div ref={shownBox} tabIndex={-1} className="outline-none">
        {shownId && <ShownRun key={shownId} id={shownId} editing={editing} />}
      </div>
      {runs.data?.length !== 0 && (
        <Disclosure title={t("lab-page:runs")} badge={runs.data && t.number(runs.data.length)}>
          <RunList
            query={runs}
            editing={editing}
            onShow={show}
            onDeleted={(id) => setShownId((shown) => (shown === id ? null : shown))}
          />
          <Link href="/lab" prefetch={false} className="link inline-block py-2">
            {t("lab-page:runs.all")}
          </Link>
        </Disclosure>
      )}
    </Section>
  );
}

/** The lab on a page that is no editor, and so has not checked the rules. */
export function VersionLab(props: Omit<LabProps, "playable" | "onUse"> & { rulesetId: string }): ReactNode {
  const { data } = useRulesCheck({ game: props.game, rules: props.rules, against: undefined });
  return <Lab key={props.rulesetId} {...props} playable={data} />;
}
