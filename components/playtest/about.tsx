import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { PlaytestView } from "@/server/api/types";
import { Differences } from "../rules/differences";

/** Players read this before they sit down. */
export function ReplayTerms(): ReactNode {
  return <p className="text-sm">{useWords()("playtest:terms")}</p>;
}

export function Byline({ playtest: { name, version, designer } }: { playtest: PlaytestView }): ReactNode {
  const t = useWords();
  return (
    <p className="text-muted">
      {designer === null ? t("playtest:byNobody", { name, version }) : t("playtest:by", { name, version, designer })}
    </p>
  );
}

/** The designer's own words, and what differs from Classic. */
export function AboutPlaytest({ playtest }: { playtest: PlaytestView }): ReactNode {
  const t = useWords();
  const { game, rulesetId, pitch, notes, differences } = playtest;
  return (
    <>
      {pitch && <p>{pitch}</p>}
      {notes && <p className="text-sm">{t("playtest:notes", { notes })}</p>}
      <Differences
        caption={t("playtest:differences")}
        from={t("playtest:classic")}
        to={t("playtest:here")}
        differences={differences}
      />
      <p>
        <Link href={`/rules/${game}?ruleset=${rulesetId}`} prefetch={false} className="link">
          {t("playtest:readRules")}
        </Link>
      </p>
    </>
  );
}
