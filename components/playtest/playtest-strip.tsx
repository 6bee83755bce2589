import { FlaskConical } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { MatchView } from "@/server/api/types";
import { Dialog } from "../ui/dialog";
import { ReplayTerms } from "./about";
import { PlaytestDetails } from "./playtest-details";

/** One line above the table, which opens the rest. */
export function PlaytestStrip({ ruleset }: Pick<MatchView, "ruleset">): ReactNode {
  const t = useWords();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
        className="flex h-6 max-w-full items-center gap-1.5 rounded-xl text-sm"
      >
        <FlaskConical aria-hidden className="size-4 shrink-0 text-accent" />
        <span className="truncate font-bold">{t("playtest:strip", { name: ruleset.name })}</span>{" "}
        <span className="link ml-1 shrink-0">{t("playtest:whatDiffers")}</span>
      </button>
      {isOpen && (
        <Dialog title={t("playtest:thisIs")} onClose={() => setIsOpen(false)}>
          <PlaytestDetails rulesetId={ruleset.id} />
          <ReplayTerms />
        </Dialog>
      )}
    </>
  );
}
