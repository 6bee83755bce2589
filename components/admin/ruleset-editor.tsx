"use client";

import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { RULESET_KIND, readRulesetFile, writeRulesetFile } from "@/games/rulesets/ruleset-file";
import type { Workbench } from "@/server/api/types";
import { api } from "../api/client";
import { Differences } from "../rules/differences";
import { ActionButton, AskingButton } from "../ui/action-button";
import { Button } from "../ui/button";
import { Field } from "../ui/field";
import { FileButton, readFile, saveFile } from "../ui/files";
import { goTo } from "../ui/go-to";
import { ErrorNotice } from "../ui/notice";
import { Section } from "../ui/section";
import { Lab } from "./lab";
import { SettingInput, type Settings } from "./setting-input";
import { TargetProposals } from "./target-proposals";

export interface Draft {
  readonly id?: string;
  readonly game: string;
  readonly name: string;
  readonly description: string;
  readonly rules: unknown;
}

async function importInto(draft: Draft, file: File): Promise<Draft> {
  const {
    game = draft.game,
    name = draft.name,
    description = draft.description,
    rules,
  } = readRulesetFile(await readFile(file, RULESET_KIND));
  if (game !== draft.game) throw new Error(`That file is a ruleset for ${game}, not for ${draft.game}.`);
  return { ...draft, name, description, rules: (await api.admin.checkRules.mutate({ game, rules })).rules };
}

export function RulesetEditor({
  workbench: { fields, versions },
  initial,
}: {
  workbench: Workbench;
  initial: Draft;
}): ReactNode {
  const [draft, setDraft] = useState(initial);
  const { game, name, rules } = draft;
  const change = (changes: Partial<Draft>): void => setDraft((before) => ({ ...before, ...changes }));
  const namesake = versions.find((version) => version.name.toLowerCase() === name.trim().toLowerCase());
  const current = namesake ?? versions.find(({ isDefault }) => isDefault);
  const currentName = `${current?.name} ${current?.version}`;
  const check = useQuery({
    queryKey: ["checkRules", game, rules, current?.id],
    queryFn: () => api.admin.checkRules.mutate({ game, rules, against: current?.rules }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  // A setting that is half typed must not take the lab away.
  const [sound, setSound] = useState(check.data);
  if (check.data && check.data !== sound) setSound(check.data);
  const upload = useMutation({ mutationFn: (file: File) => importInto(draft, file), onSuccess: setDraft });
  const changes = check.data && (
    <Differences caption="What the draft changes" from={currentName} to="Draft" differences={check.data.differences} />
  );

  async function save(): Promise<string> {
    const { id } = await api.admin.saveDraft.mutate(draft);
    change({ id });
    history.replaceState(history.state, "", `?draft=${id}`);
    return "The draft is saved.";
  }
  const publish = (): Promise<never> =>
    api.ruleset.publish.mutate({ ...draft, draftId: draft.id }).then(() => goTo(`/admin/rulesets/${game}`));
  async function play(seats: number): Promise<void> {
    await save();
    await goTo(`/m/${(await api.admin.tryDraft.mutate({ ...draft, seats })).id}`);
  }

  return (
    <>
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
        <Section title="Settings">
          <div className="grid gap-4 sm:grid-cols-2">
            <Field
              label="Name"
              maxLength={40}
              value={name}
              onChange={({ target }) => change({ name: target.value })}
              hint={namesake ? `It will be version ${namesake.version + 1}.` : "It will be a new ruleset."}
            />
            <Field
              label="Description"
              maxLength={300}
              required={false}
              value={draft.description}
              onChange={({ target }) => change({ description: target.value })}
            />
            {fields.map((field) => (
              <SettingInput
                key={field.key}
                field={field}
                value={(rules as Settings)[field.key]}
                onChange={(value) => change({ rules: { ...(rules as Settings), [field.key]: value } })}
              />
            ))}
          </div>
        </Section>
        <div className="min-w-0 lg:sticky lg:top-4">
          <Section title="Draft">
            {check.error ? <ErrorNotice error={check.error} /> : changes}
            <div className="flex flex-wrap gap-2 *:grow">
              <AskingButton
                look="primary"
                disabled={check.isError}
                question={`Publish ${name}?`}
                submit="Yes, publish it"
                action={publish}
                body={
                  <>
                    {changes}
                    <p>New matches can choose it at once. Those that exist keep their own version.</p>
                  </>
                }
              >
                Publish
              </AskingButton>
              <ActionButton action={save}>Save the draft</ActionButton>
              <FileButton label="Import" onFile={upload.mutate} />
              <Button onClick={() => saveFile(`${game}-${name}.json`, writeRulesetFile(draft))}>Export</Button>
            </div>
            <ErrorNotice error={upload.error} />
          </Section>
        </div>
      </div>
      <Lab
        game={game}
        rules={rules}
        seatRange={sound?.seats}
        current={current && { id: current.id, name: currentName }}
        onPlay={play}
      />
      {sound && sound.targets.length > 0 && (
        <TargetProposals
          key={sound.targets.length}
          game={game}
          rules={rules}
          targets={sound.targets}
          onUse={(rules) => change({ rules })}
        />
      )}
    </>
  );
}
