import type { ReactNode } from "react";
import { useWords } from "#words";
import type { NudgeResult } from "@/server/api/types";
import { Dialog } from "../ui/dialog";
import { ErrorNotice, Notice } from "../ui/notice";
import { ShareButton } from "../ui/share-button";

const TONES = { now: "good", later: "info", none: "warn" } as const;

interface NudgeDialogProps {
  readonly matchId: string;
  readonly game: string;
  readonly name: string;
  readonly result: NudgeResult | undefined;
  readonly error: unknown;
  onClose(): void;
}

function Outcome({ result: { name, reach, isRepeat } }: { result: NudgeResult }): ReactNode {
  const t = useWords();
  if (isRepeat && reach !== "none") return <Notice tone="info">{t("nudge:repeat", { name })}</Notice>;
  return <Notice tone={TONES[reach]}>{t(`nudge:sent.${reach}`, { name })}</Notice>;
}

export function NudgeDialog({ matchId, game, name, result, error, onClose }: NudgeDialogProps): ReactNode {
  const t = useWords();
  const text = t("nudge:message", { game });
  return (
    <Dialog title={t("nudge:title", { name })} onClose={onClose}>
      {result ? <Outcome result={result} /> : <ErrorNotice error={error} />}
      <p className="rounded-2xl rounded-br-sm bg-sunken p-3">{text}</p>
      <div className="flex flex-wrap gap-2">
        <ShareButton
          look={result?.reach === "now" ? "secondary" : "primary"}
          className="grow"
          text={text}
          url={`/m/${matchId}`}
        >
          {t("nudge:share")}
        </ShareButton>
      </div>
    </Dialog>
  );
}
