import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { ButtonLink } from "../ui/button";

export function AfterMatch({ match }: { match: MatchView }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      <ButtonLink look="primary" className="grow" href={`/new?game=${match.game}`}>
        New match
      </ButtonLink>
      <ButtonLink className="grow" href="/">
        Your matches
      </ButtonLink>
    </div>
  );
}
