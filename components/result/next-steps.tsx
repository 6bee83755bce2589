import { Brain, ChevronsUp } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { BOT_PROFILES, type Strength } from "@/games/bots/public";
import { botName } from "@/messages/player-name";
import type { MatchView } from "@/server/api/types";
import { ChallengeButton } from "../challenges/challenge-button";
import { RematchButton } from "../lobby/rematch-button";
import { NextMatch } from "../match/next-match";
import { QuickStart } from "../new-match/quick-start";
import { ButtonLink } from "../ui/button";
import { ShareResult } from "./share-result";
import { ownSeat } from "./verdict";

/** The way on comes first, and on a phone it stays under the thumb. `nextBot` follows a win on the ladder. */
export function NextSteps({ match, nextBot }: { match: MatchView; nextBot: Strength | null }): ReactNode {
  const t = useWords();
  const { id, game, you } = match;
  return (
    <>
      {you !== null && (
        <div className="bottom-0 z-10 flex flex-wrap gap-2 bg-card px-3 py-2 sm:px-4 [@media(min-height:30rem)]:max-md:sticky">
          {nextBot && (
            <QuickStart className="grow" match={{ game, seats: 2, bots: [nextBot] }}>
              <ChevronsUp aria-hidden /> {t("progress:playBot", { name: botName(BOT_PROFILES[nextBot].name) })}
            </QuickStart>
          )}
          <RematchButton match={match} look={nextBot ? "secondary" : "primary"} />
        </div>
      )}
      <div className="flex flex-wrap gap-2 px-3 pb-3 sm:px-4 sm:pb-4">
        <ButtonLink className="grow" prefetch={false} href={`/m/${id}/replay`}>
          <Brain aria-hidden /> {t("match:review")}
        </ButtonLink>
        <ShareResult match={match} className="grow" />
        {ownSeat(match) !== null && <ChallengeButton match={match} className="grow" />}
        {you !== null && <NextMatch id={id} />}
      </div>
    </>
  );
}
