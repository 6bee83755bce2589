"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";
import type { SettingField } from "@/games/rulesets/setting-fields";
import { errorCode } from "../api/errors";
import { Field, TextArea } from "../ui/field";
import { Form } from "../ui/form";
import { goTo } from "../ui/go-to";
import { ErrorNotice, Notice } from "../ui/notice";
import { Section } from "../ui/section";
import { useLeaveGuard } from "../ui/use-leave-guard";
import { FileButtons } from "./file-buttons";
import { editPath, ownerPath } from "./paths";
import { PlayYourself } from "./play-yourself";
import { type Check, RulesEditor } from "./rules-editor";
import type { Baseline } from "./settings-form";
import { useEndingWarning } from "./use-rules-check";
import { useVariantDraft, type VariantDraft, type VariantStart } from "./use-variant-draft";

function NameAndPitch({ draft: { name, pitch, setText } }: { draft: VariantDraft }): ReactNode {
  const t = useWords();
  return (
    <>
      <Field
        label={t("editor:name")}
        maxLength={40}
        value={name}
        onChange={({ target }) => setText({ name: target.value })}
      />
      <TextArea
        label={t("workshop:pitch")}
        hint={t("workshop:pitch.hint")}
        maxLength={300}
        value={pitch}
        onChange={({ target }) => setText({ pitch: target.value })}
      />
    </>
  );
}

function SavePanel({ draft, changes, error, seats }: Check & { draft: VariantDraft }): ReactNode {
  const t = useWords();
  const { game, name, pitch, notes, rules, isNew, isDirty } = draft;
  const [leavingFor, setLeavingFor] = useState<string>();
  useLeaveGuard(isDirty);
  const warning = useEndingWarning(game, rules);

  // The page is left from an effect, which runs once the guard is off.
  useEffect(() => {
    if (leavingFor) void goTo(leavingFor, "replace");
  }, [leavingFor]);

  async function saveAndLeave(): Promise<never> {
    setLeavingFor(ownerPath((await draft.save()).variantId));
    return new Promise(() => {});
  }

  async function saveToPlay(): Promise<string> {
    const { variantId, rulesetId } = await draft.save();
    // Back from the match then leads to the saved variant, and not to an empty editor.
    window.history.replaceState(window.history.state, "", editPath(variantId));
    return rulesetId;
  }

  return (
    <Section title={t("workshop:editor.panel")}>
      {error ? <ErrorNotice error={error} /> : changes}
      {warning && <Notice tone="warn">{warning}</Notice>}
      <fieldset disabled={errorCode(error) === "BAD_REQUEST"} className="min-w-0">
        <Form
          submit={isNew ? t("workshop:editor.saveNew") : t("workshop:editor.save", { version: draft.nextVersion })}
          action={saveAndLeave}
        >
          {!isNew && (
            <TextArea
              label={t("workshop:notes")}
              hint={t("workshop:notes.hint")}
              maxLength={300}
              value={notes}
              onChange={({ target }) => draft.setText({ notes: target.value })}
            />
          )}
        </Form>
      </fieldset>
      {draft.isShutOut && <Notice tone="info">{t("workshop:editor.rescue")}</Notice>}
      <div className="grid">
        <PlayYourself game={game} seats={seats} ruleset={saveToPlay} />
      </div>
      <div className="flex flex-wrap gap-2 *:grow">
        <FileButtons
          file={{ game, name, description: pitch, rules }}
          onImport={(file) => {
            draft.setRules(file.rules);
            if (isNew) draft.setText({ name: file.name, pitch: file.description });
          }}
        />
      </div>
      <p role="status" className="text-sm text-muted">
        {isDirty && t("editor:unsaved")} {isNew && t("workshop:editor.private")}
      </p>
    </Section>
  );
}

interface VariantEditorProps {
  readonly start: VariantStart;
  readonly fields: readonly SettingField[];
  readonly classic: Baseline;
}

export function VariantEditor({ start, fields, classic }: VariantEditorProps): ReactNode {
  const draft = useVariantDraft(start);
  return (
    <RulesEditor
      game={start.game}
      variantId={start.id}
      fields={fields}
      rules={draft.rules}
      baseline={classic}
      heading={draft.isNew && <NameAndPitch draft={draft} />}
      panel={(check) => <SavePanel draft={draft} {...check} />}
      onChange={draft.setRules}
    />
  );
}
