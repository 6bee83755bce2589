import type { ReactNode } from "react";
import { useWords } from "#words";
import { gameUis } from "../games";
import { QuickStart } from "../new-match/quick-start";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";

export function GameCards({ signedIn }: { signedIn: boolean }): ReactNode {
  const t = useWords();
  return (
    <ul className="grid gap-4 md:grid-cols-2">
      {gameUis.map(({ id, title, tagline, hasSolo, Picture }) => (
        <li key={id} className="card flex flex-col gap-3">
          <div className="flex grow items-center gap-4">
            <span className="w-2/5 shrink-0">
              <Picture />
            </span>
            <div>
              <h2 className="text-2xl">{title}</h2>
              <p className="leading-snug text-muted">{t(tagline)}</p>
            </div>
          </div>
          <div className="flex flex-wrap gap-2 *:grow">
            {hasSolo && <QuickStart match={{ game: id, seats: 1 }}>Play solo</QuickStart>}
            <QuickStart look={hasSolo ? "secondary" : "primary"} match={{ game: id, seats: 2, bots: ["casual"] }}>
              Play a bot
            </QuickStart>
            <ButtonLink href={signedIn ? `/new?game=${id}` : withNext("/sign-up", `/new?game=${id}`)}>
              Play with friends
            </ButtonLink>
          </div>
          <div className="-my-2 flex flex-wrap justify-center *:px-2.5!">
            {hasSolo && (
              <QuickStart look="quiet" match={{ game: id, seats: 1, relaxed: true }}>
                Relaxed pace
              </QuickStart>
            )}
            <ButtonLink look="quiet" prefetch={false} href={`/learn/${id}`}>
              Tutorial
            </ButtonLink>
            <ButtonLink look="quiet" prefetch={false} href={`/rules/${id}`}>
              Rules
            </ButtonLink>
          </div>
        </li>
      ))}
    </ul>
  );
}
