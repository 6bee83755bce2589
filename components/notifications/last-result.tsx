import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChannelView } from "@/server/api/types";
import { LocalTime } from "../ui/local-time";

/** How the latest message to a channel went, whether it was a test or not. */
export function LastResult({ channel: { last, isGone } }: { channel: ChannelView }): ReactNode {
  const t = useWords();
  const isFailing = last !== null && last.outcome !== "delivered";
  return (
    <p role="status" className={clsx(isFailing && "text-bad")}>
      {isGone && <strong className="block">{t("channels:row.off")}</strong>}
      {last
        ? t.rich("channels:row.last", {
            result: t(`channels:outcome.${last.outcome}`, { status: String(last.status) }),
            time: () => <LocalTime at={last.at} />,
          })
        : t("channels:row.unused")}
    </p>
  );
}
