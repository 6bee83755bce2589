"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { rulesetName } from "@/messages/ruleset-name";
import type { Workbench } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { ButtonLink } from "../ui/button";
import { Field } from "../ui/field";
import { goTo } from "../ui/go-to";
import { Loaded } from "../ui/loaded";
import { Notice } from "../ui/notice";
import { RulesEditor } from "../workshop/rules-editor";
import { DraftPanel } from "./draft-panel";
import { type Draft, type DraftAddress, useDraft } from "./use-draft";

interface EditorProps {
  readonly workbench: Workbench;
  reload(): Promise<unknown>;
}

function NameFields({ draft: { name, description, newest, change } }: { draft: Draft }): ReactNode {
  const t = useWords();
  return (
    <>
      <Field
        label={t("editor:name")}
        maxLength={40}
        value={name}
        onChange={({ target }) => change({ name: target.value })}
        hint={newest ? t("editor:willBeVersion", { version: newest.version + 1 }) : t("editor:willBeNew")}
      />
      <Field
        label={t("editor:description")}
        maxLength={300}
        required={false}
        value={description}
        onChange={({ target }) => change({ description: target.value })}
      />
    </>
  );
}

function Editor({ draft, workbench, reload }: EditorProps & { draft: Draft }): ReactNode {
  const t = useWords();
  const { game, name, description, rules } = draft;
  // A new version is compared with the one that it would supersede, and a copy with its original.
  const current = draft.newest ?? draft.base ?? workbench.versions.find(({ isDefault }) => isDefault);
  const currentName = current
    ? t("editor:versionName", { name: rulesetName(current.name), version: current.version })
    : "";

  async function play(seats: number): Promise<void> {
    if (draft.status === "unsaved" || draft.status === "gone") await draft.save();
    await goTo(`/m/${(await api.admin.tryDraft.mutate({ game, name, description, rules, seats })).id}`);
  }

  return (
    <RulesEditor
      game={game}
      fields={workbench.fields}
      rules={rules}
      baseline={{ id: current?.id, name: currentName, rules: current?.rules }}
      showsAll
      heading={<NameFields draft={draft} />}
      panel={(check) => <DraftPanel draft={draft} drafts={workbench.drafts} reload={reload} {...check} />}
      onChange={(rules) => draft.change({ rules })}
      onPlay={play}
    />
  );
}

function DraftOrNotice({ address, ...props }: EditorProps & { address: DraftAddress }): ReactNode {
  const t = useWords();
  const draft = useDraft(props.workbench, address, props.reload);
  if (draft) return <Editor draft={draft} {...props} />;
  return (
    <Notice tone="info">
      <p>{t("editor:missing")}</p>
      <ButtonLink href={`/admin/rulesets/${address.game}`}>{t("editor:backToList")}</ButtonLink>
    </Notice>
  );
}

export function RulesetEditor({ address }: { address: DraftAddress }): ReactNode {
  const query = useQuery(useTRPC().admin.workbench.queryOptions({ game: address.game }));
  return (
    <Loaded query={query}>
      {(workbench) => <DraftOrNotice key={address.id} address={address} workbench={workbench} reload={query.refetch} />}
    </Loaded>
  );
}
