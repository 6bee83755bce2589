"use client";

import { Printer } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useWords } from "#words";
import { Button } from "../ui/button";
import { Choice } from "../ui/choice";
import { createPreference, usePreference } from "../ui/preference";
import { PAPERS, type Paper } from "./papers";

interface PrintPreviewProps {
  /** It holds until the reader chooses. */
  readonly usualPaper: Paper;
  readonly instructions: ReactNode;
  readonly children: ReactNode;
}

/** The choice of paper, the button, and the pages. Only the pages are printed. */
export function PrintPreview({ usualPaper, instructions, children }: PrintPreviewProps): ReactNode {
  const t = useWords();
  const preference = useMemo(() => createPreference<Paper>("paper", [usualPaper, ...PAPERS]), [usualPaper]);
  const paper = usePreference(preference);
  return (
    <>
      <div className="card space-y-4">
        <Choice
          legend={t("paper:paper")}
          options={PAPERS.map((value) => ({ value, label: t(`paper:paper.${value}`) }))}
          value={paper}
          onChange={preference.set}
        />
        {instructions}
        <Button look="primary" onClick={() => window.print()}>
          <Printer aria-hidden />
          {t("paper:print")}
        </Button>
      </div>
      <section aria-label={t("paper:preview")} data-paper={paper}>
        {children}
      </section>
    </>
  );
}
