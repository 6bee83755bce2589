"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { ChallengeView } from "@/server/api/types";
import { api, useTRPC } from "../api/client";
import { SeasonLink } from "../clubs/season/season-link";
import { gameUi } from "../games";
import { ReachNotice } from "../lobby/reach-notice";
import { AskingButton } from "../ui/action-button";
import { CopyField } from "../ui/copy-field";
import { Page, Section } from "../ui/section";
import { ShareButton } from "../ui/share-button";
import { ChallengeLayout } from "./challenge-layout";
import { whileLive } from "./polling";
import { titleOf } from "./wording";

function SendLink({ code, challenge }: { code: string; challenge: ChallengeView }): ReactNode {
  const t = useWords();
  return (
    <Section title={t("challenges:link.title")}>
      <CopyField label={t("challenges:link.label")} text={`{site}/c/${code}`} hint={t("challenges:link.hint")} />
      <div className="flex flex-wrap gap-2">
        <ShareButton
          className="grow"
          text={t("challenges:link.message", { game: gameUi(challenge.game).title })}
          url={`/c/${code}`}
        />
        {challenge.isCreator && (
          <AskingButton
            look="danger"
            className="grow"
            question={t("challenges:close.question")}
            submit={t("challenges:close.submit")}
            body={<p>{t("challenges:close.body", { playing: challenge.playing })}</p>}
            action={() => api.challenge.close.mutate({ code })}
          >
            {t("challenges:close.button")}
          </AskingButton>
        )}
      </div>
      {challenge.isCreator && <ReachNotice isLinkOnly />}
    </Section>
  );
}

export function ChallengePage({ code, initial }: { code: string; initial: ChallengeView }): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().challenge.get.queryOptions({ code }, { refetchInterval: whileLive }));
  const challenge = query.isFetchedAfterMount ? (query.data ?? initial) : initial;
  return (
    <Page title={titleOf(t, challenge)}>
      <ChallengeLayout challenge={challenge} isStale={query.isError || query.isPaused}>
        {challenge.status === "open" && !challenge.season && (challenge.isCreator || challenge.own) && (
          <SendLink code={code} challenge={challenge} />
        )}
      </ChallengeLayout>
      {challenge.season && <SeasonLink season={challenge.season} />}
    </Page>
  );
}
