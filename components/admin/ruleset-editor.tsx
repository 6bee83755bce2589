"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { Workbench } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { Lab } from "../lab/lab";
import { TargetProposals } from "../lab/target-proposals";
import { Differences } from "../rules/differences";
import { ButtonLink } from "../ui/button";
import { Field } from "../ui/field";
import { goTo } from "../ui/go-to";
import { Loaded } from "../ui/loaded";
import { Notice } from "../ui/notice";
import { Section } from "../ui/section";
import { DraftPanel } from "./draft-panel";
import { SettingInput, type Settings } from "./setting-input";
import { type Draft, type DraftAddress, useDraft } from "./use-draft";
import { useRulesCheck } from "./use-rules-check";

interface EditorProps {
  readonly workbench: Workbench;
  reload(): Promise<unknown>;
}

function SettingsForm({ draft, fields }: { draft: Draft; fields: Workbench["fields"] }): ReactNode {
  const t = useWords();
  const { name, description, rules, newest, change } = draft;
  return (
    <Section title={t("editor:settings")}>
      <div className="grid gap-4 sm:grid-cols-2">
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
        {fields.map((field) => (
          <SettingInput
            key={field.key}
            field={field}
            value={(rules as Settings)[field.key]}
            onChange={(value) => change({ rules: { [field.key]: value } })}
          />
        ))}
      </div>
    </Section>
  );
}

function Editor({ draft, workbench, reload }: EditorProps & { draft: Draft }): ReactNode {
  const t = useWords();
  const { game, name, description, rules } = draft;
  // A new version is compared with the one that it would supersede, and a copy with its original.
  const current = draft.newest ?? draft.base ?? workbench.versions.find(({ isDefault }) => isDefault);
  const currentName = current ? t("editor:versionName", { name: current.name, version: current.version }) : "";
  const check = useRulesCheck({ game, rules, against: current?.rules });
  // A setting that is half typed must not take the lab away.
  const [playable, setPlayable] = useState(check.data);
  if (check.data && check.data !== playable) setPlayable(check.data);
  const changes = check.data && (
    <Differences
      caption={t("editor:changes")}
      from={currentName}
      to={t("editor:draft")}
      differences={check.data.differences}
    />
  );

  async function play(seats: number): Promise<void> {
    if (draft.status === "unsaved" || draft.status === "gone") await draft.save();
    await goTo(`/m/${(await api.admin.tryDraft.mutate({ game, name, description, rules, seats })).id}`);
  }

  return (
    <>
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <SettingsForm draft={draft} fields={workbench.fields} />
        <div className="min-w-0 lg:sticky lg:top-4">
          <DraftPanel draft={draft} drafts={workbench.drafts} changes={changes} error={check.error} reload={reload} />
        </div>
      </div>
      <Lab
        game={game}
        rules={rules}
        seatRange={playable?.seats}
        current={current && { id: current.id, name: currentName }}
        onPlay={play}
      />
      {playable && playable.targets.length > 0 && (
        <TargetProposals
          key={playable.targets.length}
          game={game}
          rules={rules}
          targets={playable.targets}
          onUse={(rules) => draft.change({ rules })}
        />
      )}
    </>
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
