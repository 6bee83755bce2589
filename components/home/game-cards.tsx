import type { ReactNode } from "react";
import { useWords } from "#words";
import { type GameUi, gameUis } from "../games";
import { QuickStart } from "../new-match/quick-start";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";

interface Visitor {
  readonly signedIn: boolean;
  /** False while registration is closed, which keeps out new guests too. */
  readonly canSignUp?: boolean;
  /** For somebody who has played, and needs no introduction. */
  readonly isBrief?: boolean;
}

function PlayButtons({ game: { id, hasSolo }, signedIn, canSignUp, isBrief }: Visitor & { game: GameUi }): ReactNode {
  const t = useWords();
  const newMatch = `/new?game=${id}`;
  if (!signedIn && !canSignUp) {
    return (
      <ButtonLink look="primary" href={withNext("/sign-in", newMatch)}>
        {t("home:game.signIn")}
      </ButtonLink>
    );
  }
  return (
    <>
      {hasSolo && <QuickStart match={{ game: id, seats: 1 }}>{t("home:game.solo")}</QuickStart>}
      <QuickStart look={hasSolo ? "secondary" : "primary"} match={{ game: id, seats: 2, bots: ["casual"] }}>
        {t("home:game.bot")}
      </QuickStart>
      {!isBrief && (
        <ButtonLink href={signedIn ? newMatch : withNext("/sign-up", newMatch)}>{t("home:game.friends")}</ButtonLink>
      )}
      <ButtonLink prefetch={false} href={`/one-device?game=${id}`}>
        {t("one-device:title")}
      </ButtonLink>
    </>
  );
}

export function GameCards({ signedIn, canSignUp, isBrief }: Visitor): ReactNode {
  const t = useWords();
  return (
    <ul className="grid gap-4 md:grid-cols-2">
      {gameUis.map((game) => (
        <li key={game.id} className="card flex flex-col gap-3">
          <div className="flex grow items-center gap-4">
            <span className={isBrief ? "w-14 shrink-0" : "w-2/5 shrink-0"}>
              <game.Picture />
            </span>
            <div>
              <h2 className="text-2xl">{game.title}</h2>
              {!isBrief && <p className="leading-snug text-muted">{t(game.tagline)}</p>}
            </div>
          </div>
          <div className="flex flex-wrap gap-2 *:grow *:px-2.5!">
            <PlayButtons game={game} signedIn={signedIn} canSignUp={canSignUp} isBrief={isBrief} />
          </div>
          <div className="-my-2 flex flex-wrap justify-center *:px-2.5!">
            {game.hasSolo && (signedIn || canSignUp) && (
              <QuickStart look="quiet" match={{ game: game.id, seats: 1, relaxed: true }}>
                {t("home:game.relaxed")}
              </QuickStart>
            )}
            <ButtonLink look="quiet" prefetch={false} href={`/learn/${game.id}`}>
              {t("home:game.tutorial")}
            </ButtonLink>
            <ButtonLink look="quiet" prefetch={false} href={`/rules/${game.id}`}>
              {t("home:game.rules")}
            </ButtonLink>
          </div>
        </li>
      ))}
    </ul>
  );
}
