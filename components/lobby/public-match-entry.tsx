import type { ReactNode } from "react";
import { useWords } from "#words";
import type { InvitePreview } from "@/server/api/types";
import { GoAsGuest } from "../new-match/quick-start";
import { LazyPlaytestNotice } from "../playtest/lazy";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";
import { Notice } from "../ui/notice";
import { MatchHeading } from "./match-heading";

/** What somebody who is signed out sees at a public match's address. */
export function PublicMatchEntry({ preview, canSignUp }: { preview: InvitePreview; canSignUp: boolean }): ReactNode {
  const t = useWords();
  const here = `/m/${preview.matchId}`;
  return (
    <section className="card mx-auto mt-2 max-w-lg space-y-4 sm:mt-8">
      <MatchHeading {...preview} title={t("lobby:public.title")} />
      {preview.isPlaytest && <LazyPlaytestNotice rulesetId={preview.rulesetId} />}
      {!canSignUp && <Notice tone="info">{t("lobby:public.closed")}</Notice>}
      <div className="flex flex-wrap gap-2 *:grow">
        {canSignUp && (
          <GoAsGuest look="primary" to={here}>
            {t("lobby:public.asGuest")}
          </GoAsGuest>
        )}
        <ButtonLink look={canSignUp ? "secondary" : "primary"} href={withNext("/sign-in", here)}>
          {t("lobby:public.signIn")}
        </ButtonLink>
      </div>
    </section>
  );
}
