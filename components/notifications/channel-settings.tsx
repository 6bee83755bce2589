"use client";

import { Bell } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { OwnChannel } from "@/server/api/types";
import { api } from "../api/client";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/loaded";
import { AddWebhook } from "./add-webhook";
import { ChannelRow } from "./channel-row";
import { turnOnPush } from "./subscribe";
import { useChannels, usePushState } from "./use-channels";
import { clearBrowser } from "./worker";

function PushSwitch(): ReactNode {
  const t = useWords();
  const state = usePushState();
  if (state === undefined) return null;
  if (state !== "off") return <p role="status">{t(`channels:push.${state}`)}</p>;
  return (
    <div className="flex flex-wrap gap-2">
      <ActionButton look="primary" className="w-full" action={turnOnPush}>
        <Bell aria-hidden /> {t("channels:push.turnOn")}
      </ActionButton>
    </div>
  );
}

function OwnChannelRow({ channel }: { channel: OwnChannel }): ReactNode {
  const t = useWords();
  const { id, kind, format, host, device, isThisDevice } = channel;
  const browser = isThisDevice ? t("channels:own.thisBrowser") : (device ?? t("channels:own.browser"));
  async function remove(): Promise<void> {
    await api.notify.remove.mutate({ id });
    if (isThisDevice) await clearBrowser();
  }
  return (
    <ChannelRow
      channel={channel}
      name={kind === "push" ? browser : t(`channels:service.${format}`)}
      note={kind === "push" ? undefined : host}
      actions={{ test: () => api.notify.test.mutate({ id }), remove }}
    />
  );
}

/** Push in this browser, and every browser and chat app at which the visitor gets their notices. */
export function ChannelSettings(): ReactNode {
  const t = useWords();
  return (
    <Loaded query={useChannels()}>
      {(channels) => (
        <>
          <PushSwitch />
          {channels.length > 0 && (
            <ul className="divide-y divide-line">
              {channels.map((channel) => (
                <OwnChannelRow key={channel.id} channel={channel} />
              ))}
            </ul>
          )}
          <AddWebhook
            label={t("channels:own.add")}
            intro={t("channels:own.intro")}
            listedIds={channels.map(({ id }) => id)}
            add={(webhook) => api.notify.addWebhook.mutate(webhook)}
          />
          <h3 className="border-t border-line pt-3 text-lg">{t("channels:own.timing")}</h3>
        </>
      )}
    </Loaded>
  );
}
