"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChannelView } from "@/server/api/types";
import { ActionButton } from "../ui/action-button";
import { Row } from "../ui/rows";
import { LastResult } from "./last-result";

export interface ChannelActions {
  test(): Promise<unknown>;
  remove(): Promise<unknown>;
}

interface ChannelRowProps {
  readonly channel: ChannelView;
  readonly name: string;
  readonly note?: string;
  /** Left out for somebody who may only look. */
  readonly actions?: ChannelActions;
}

export function ChannelRow({ channel, name, note, actions }: ChannelRowProps): ReactNode {
  const t = useWords();
  return (
    <Row
      title={name}
      note={
        <>
          {note && <p className="wrap-anywhere">{note}</p>}
          <LastResult channel={channel} />
        </>
      }
    >
      {actions && (
        <div className="flex flex-wrap gap-2">
          <ActionButton aria-label={t("channels:row.testNamed", { name })} action={actions.test}>
            {t("channels:row.test")}
          </ActionButton>
          <ActionButton look="quiet" aria-label={t("channels:row.removeNamed", { name })} action={actions.remove}>
            {t("channels:row.remove")}
          </ActionButton>
        </div>
      )}
    </Row>
  );
}
