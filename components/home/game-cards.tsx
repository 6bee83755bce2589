import type { ReactNode } from "react";
import { gameUis } from "../games";
import { QuickStart } from "../new-match/quick-start";
import { withNext } from "../shell/with-next";
import { ButtonLink } from "../ui/button";

export function GameCards({ signedIn }: { signedIn: boolean }): ReactNode {
  return (
    <ul className="flex flex-wrap justify-center gap-4">
      {gameUis.map(({ id, title, tagline, hasSolo, Picture }) => (
        <li key={id} className="card flex max-w-md grow basis-72 flex-col gap-3">
          <Picture />
          <h2 className="text-2xl">{title}</h2>
          <p className="grow">{tagline}</p>
          <div className="flex flex-wrap gap-2">
            {hasSolo && <QuickStart label="Play solo" match={{ game: id, seats: 1 }} />}
            <ButtonLink
              look={hasSolo ? "secondary" : "primary"}
              href={signedIn ? `/new?game=${id}` : withNext("/sign-up", `/new?game=${id}`)}
            >
              Play with friends
            </ButtonLink>
            <ButtonLink look="quiet" href={`/rules/${id}`}>
              Rules
            </ButtonLink>
          </div>
        </li>
      ))}
    </ul>
  );
}
