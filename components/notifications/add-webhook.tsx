"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { AddedWebhook, WebhookInput } from "@/server/api/types";
import { AskingButton } from "../ui/action-button";
import { Choice } from "../ui/choice";
import { CopyField } from "../ui/copy-field";
import { Field } from "../ui/field";

type Format = WebhookInput["format"];

const EXAMPLES: Readonly<Record<Format, string>> = {
  discord: "https://discord.com/api/webhooks/…",
  slack: "https://hooks.slack.com/services/…",
  ntfy: "https://ntfy.sh/…",
  json: "https://…",
};
const FORMATS = Object.keys(EXAMPLES) as Format[];

/** The service that a pasted address plainly belongs to. */
function guessFormat(url: string): Format | undefined {
  if (/discord(app)?\.com\//i.test(url)) return "discord";
  if (/slack\.com\//i.test(url)) return "slack";
  return /\bntfy\./i.test(url) ? "ntfy" : undefined;
}

interface AddWebhookProps {
  readonly label: string;
  /** Says what the channel will hear. */
  readonly intro: string;
  /** The ids of the channels that are listed, so that a secret is not left on show for one that was removed. */
  readonly listedIds: readonly string[];
  add(webhook: WebhookInput): Promise<AddedWebhook>;
}

export function AddWebhook({ label, intro, listedIds, add }: AddWebhookProps): ReactNode {
  const t = useWords();
  const [format, setFormat] = useState<Format>("discord");
  const [added, setAdded] = useState<AddedWebhook>();
  const fields = (
    <>
      <p>{intro}</p>
      <div className="max-sm:text-sm max-sm:[&_label]:px-1">
        <Choice
          legend={t("channels:add.service")}
          options={FORMATS.map((value) => ({ value, label: t(`channels:service.${value}`) }))}
          value={format}
          onChange={setFormat}
        />
      </div>
      <Field
        label={t("channels:add.address")}
        hint={t(`channels:add.where.${format}`)}
        name="url"
        inputMode="url"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        placeholder={EXAMPLES[format]}
        onChange={({ target }) => setFormat(guessFormat(target.value) ?? format)}
      />
    </>
  );
  return (
    <>
      {added?.secret && listedIds.includes(added.id) && (
        <CopyField
          key={added.id}
          label={t("channels:add.secret")}
          text={added.secret}
          hint={t("channels:add.secretHint")}
        />
      )}
      <AskingButton
        className="w-full"
        question={label}
        submit={t("channels:add.submit")}
        body={fields}
        action={(field) => add({ url: field("url"), format }).then(setAdded)}
      >
        {label}
      </AskingButton>
    </>
  );
}
