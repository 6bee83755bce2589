import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { MatchSummary } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { ButtonLink } from "../ui/button";
import { LocalTime } from "../ui/local-time";
import { Row } from "../ui/rows";
import { Section } from "../ui/section";
import { BY_CURSOR, Paged } from "./paged";

function Replay({ match: { id, players, scores, createdAt } }: { match: MatchSummary }): ReactNode {
  const t = useWords();
  const results = players.map(({ name, hasLeft }, seat) =>
    t(hasLeft ? "playtest-owner:replays.left" : "playtest-owner:replays.score", { name, score: scores[seat] ?? 0 }),
  );
  return (
    <Row title={results.join(" · ")} note={<LocalTime at={createdAt} />}>
      <ButtonLink prefetch={false} href={`/m/${id}/replay`}>
        {t("playtest-owner:replays.open")}
      </ButtonLink>
    </Row>
  );
}

/** Nothing until there is one. */
export function Replays({ rulesetId }: { rulesetId: string }): ReactNode {
  const t = useWords();
  const query = useInfiniteQuery(useTRPC().playtest.replays.infiniteQueryOptions({ rulesetId, limit: 5 }, BY_CURSOR));
  if (!query.isFetched || query.data?.pages[0]?.items.length === 0) return null;
  return (
    <Section title={t("playtest-owner:replays.title")}>
      <Paged query={query} empty="" more={t("playtest-owner:replays.more")}>
        {(match) => <Replay key={match.id} match={match} />}
      </Paged>
    </Section>
  );
}
