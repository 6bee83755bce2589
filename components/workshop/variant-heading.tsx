import Link from "next/link";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { VariantView } from "@/server/api/types";
import { gameUi } from "../games";
import { Notice } from "../ui/notice";

interface HeadingProps {
  readonly variant: VariantView;
  /** The same page for the newest version. */
  readonly newestPath: string;
}

export function VariantHeading({ variant, newestPath }: HeadingProps): ReactNode {
  const t = useWords();
  const { name, pitch, owner, takedownReason, isPlayable, ruleset, versions } = variant;
  const newest = versions[0]?.version ?? ruleset.version;
  const link = (text: ReactNode): ReactNode => (
    <Link href={newestPath} prefetch={false} className="link">
      {text}
    </Link>
  );
  return (
    <>
      <div className="space-y-1 wrap-anywhere">
        <h1 className="text-3xl sm:text-4xl">{name}</h1>
        <p className="text-muted">{t("workshop:byline", { game: gameUi(variant.game).title, owner })}</p>
        {pitch && <p className="text-lg whitespace-pre-line">{pitch}</p>}
      </div>
      {takedownReason !== null && (
        <Notice tone="warn">
          <p className="wrap-anywhere">{t("variants:error.takenDown", { reason: takedownReason })}</p>
          <p>{t("workshop:takenDown.effect")}</p>
        </Notice>
      )}
      {takedownReason === null && !isPlayable && <Notice tone="info">{t("workshop:unplayable")}</Notice>}
      {ruleset.version < newest && (
        <Notice tone="info">
          <p>{t.rich("workshop:notNewest", { version: ruleset.version, newest, link })}</p>
        </Notice>
      )}
    </>
  );
}
