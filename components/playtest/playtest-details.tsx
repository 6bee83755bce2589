import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useTRPC } from "../api/client";
import { errorCode } from "../api/errors";
import { Loaded } from "../ui/loaded";
import { AboutPlaytest, Byline } from "./about";

/** Whose variant it is and what differs, for a page that knows only the ruleset. */
export function PlaytestDetails({ rulesetId }: { rulesetId: string }): ReactNode {
  const t = useWords();
  const query = useQuery(useTRPC().playtest.about.queryOptions({ rulesetId }));
  if (errorCode(query.error) === "NOT_FOUND") return <p className="text-muted">{t("playtest:unavailable")}</p>;
  return (
    <Loaded query={query}>
      {(playtest) => (
        <>
          <Byline playtest={playtest} />
          <AboutPlaytest playtest={playtest} />
        </>
      )}
    </Loaded>
  );
}
