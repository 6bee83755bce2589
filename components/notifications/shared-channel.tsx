"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { AddedWebhook, SharedChannel, WebhookInput } from "@/server/api/types";
import { AddWebhook } from "./add-webhook";
import { type ChannelActions, ChannelRow } from "./channel-row";

interface SharedChannelFormProps {
  readonly channel: SharedChannel | null;
  /** Says what the channel hears. */
  readonly intro: string;
  /** Left out for somebody who may only look. */
  readonly actions?: ChannelActions & { add(webhook: WebhookInput): Promise<AddedWebhook> };
}

/** A group's one chat channel: adding it, its last result, a test, and removing it. */
export function SharedChannelForm({ channel, intro, actions }: SharedChannelFormProps): ReactNode {
  const t = useWords();
  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">{intro}</p>
      {channel && (
        <ul>
          <ChannelRow
            channel={channel}
            name={t(`channels:service.${channel.format}`)}
            note={t("channels:row.addedBy", { host: channel.host, name: channel.addedBy })}
            actions={actions}
          />
        </ul>
      )}
      {actions && (
        <AddWebhook
          label={channel ? t("channels:add.replace") : t("channels:add.shared")}
          intro={intro}
          listedIds={channel ? [channel.id] : []}
          add={actions.add}
        />
      )}
    </div>
  );
}
