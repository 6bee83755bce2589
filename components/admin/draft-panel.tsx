import Link from "next/link";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { isSameName } from "@/games/rulesets/same-name";
import { api } from "../api/client";
import { errorCode } from "../api/errors";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Checkbox } from "../ui/field";
import type { Fields } from "../ui/form";
import { goTo } from "../ui/go-to";
import { ErrorNotice, Notice } from "../ui/notice";
import { Section } from "../ui/section";
import { useLeaveGuard } from "../ui/use-leave-guard";
import { FileButtons } from "../workshop/file-buttons";
import { useEndingWarning } from "../workshop/use-rules-check";
import { isBehind, NewerVersion } from "./newer-version";
import type { Draft, SavedDraft } from "./use-draft";

interface DraftPanelProps {
  readonly draft: Draft;
  readonly drafts: readonly SavedDraft[];
  /** The table of what the draft changes. */
  readonly changes: ReactNode;
  /** Why its rules cannot be played, if they cannot. */
  readonly error: unknown;
  reload(): Promise<unknown>;
}

function SaveStatus({ status }: Pick<Draft, "status">): ReactNode {
  const t = useWords();
  if (status === "gone") return <Notice tone="warn">{t("editor:gone")}</Notice>;
  return (
    <p role="status" className="text-sm text-muted empty:hidden">
      {status === "saved" && t("editor:saved")}
      {status === "unsaved" && t("editor:unsaved")}
    </p>
  );
}

export function DraftPanel({ draft, drafts, changes, error, reload }: DraftPanelProps): ReactNode {
  const t = useWords();
  const { game, id, name, description, rules, newest, status } = draft;
  const [isPublishing, setIsPublishing] = useState(false);
  useLeaveGuard((status === "unsaved" || status === "gone") && !isPublishing);
  const endingWarning = useEndingWarning(game, rules);
  const warning = endingWarning && <Notice tone="warn">{endingWarning}</Notice>;
  const namesakes = drafts.filter((other) => isSameName(other.name, name));
  const rival = namesakes.every((other) => other.id !== id) ? namesakes[0] : undefined;
  const isUnplayable = errorCode(error) === "BAD_REQUEST";

  async function publish(field: Fields): Promise<void> {
    const seen = { draftId: id, draftRevision: draft.revision, afterVersion: newest?.version ?? 0 };
    setIsPublishing(true);
    try {
      await api.ruleset.publish.mutate({
        game,
        name,
        description,
        rules,
        ...seen,
        offerAgain: field("offerAgain") !== "",
      });
    } catch (refusal) {
      setIsPublishing(false);
      await reload();
      throw refusal;
    }
    await goTo(`/admin/rulesets/${game}`, "replace");
  }

  return (
    <Section title={t("editor:draft")}>
      <NewerVersion draft={draft} />
      {error ? <ErrorNotice error={error} /> : changes}
      {warning}
      {rival && (
        <Notice tone="warn">
          <p>
            {t.rich("editor:namesakeDraft", {
              name: rival.name,
              link: (text) => (
                <Link href={`?draft=${encodeURIComponent(rival.id)}`} prefetch={false} className="link">
                  {text}
                </Link>
              ),
            })}
          </p>
        </Notice>
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        <AskingButton
          // A newer version closes the dialog, to uncover the choice that it calls for.
          key={String(isBehind(draft) && !isPublishing)}
          look="primary"
          disabled={isUnplayable || isBehind(draft)}
          question={t("editor:publish.question", { name })}
          submit={t("editor:publish.confirm")}
          action={publish}
          body={
            <>
              {changes}
              {warning}
              <p>
                {newest?.isRetired ? t("editor:publish.retired", { name: newest.name }) : t("editor:publish.effect")}
              </p>
              {newest?.isRetired && <Checkbox name="offerAgain" label={t("editor:publish.offerAgain")} />}
            </>
          }
        >
          {t("editor:publish")}
        </AskingButton>
        <ActionButton disabled={isUnplayable || rival !== undefined} action={draft.save}>
          {t("editor:save")}
        </ActionButton>
        <FileButtons file={draft} onImport={draft.change} />
      </div>
      <SaveStatus status={status} />
    </Section>
  );
}
