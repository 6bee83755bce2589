import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { Evidence } from "@/server/api/types";
import { useTRPC } from "../api/client";
import { SideBySideView } from "../lab/side-by-side";
import { Checkbox, Select } from "../ui/field";
import { Loaded } from "../ui/loaded";
import { Notice } from "../ui/notice";

interface Filter {
  readonly seats?: number;
  readonly withoutBots?: boolean;
}

function Filters({
  evidence,
  filter,
  onChange,
}: {
  evidence: Evidence;
  filter: Filter;
  onChange(filter: Filter): void;
}): ReactNode {
  const t = useWords();
  const { counts } = evidence;
  const seats = filter.seats ?? evidence.seats ?? 0;
  const { games = 0, withBots = 0 } = counts.find((count) => count.seats === seats) ?? {};
  return (
    <>
      {counts.length > 1 && (
        <Select
          label={t("playtest-evidence:seats")}
          options={counts.map((count) => [count.seats, t("playtest-evidence:seatCount", count)])}
          value={seats}
          onChange={({ target }) => onChange({ seats: Number(target.value) })}
        />
      )}
      {games > 0 && <p>{t("playtest-evidence:played", { games, seats, withBots })}</p>}
      {withBots > 0 && withBots < games && (
        <Checkbox
          label={t("playtest-evidence:withoutBots")}
          checked={filter.withoutBots ?? false}
          onChange={({ target }) => onChange({ ...filter, withoutBots: target.checked })}
        />
      )}
    </>
  );
}

interface RealFiguresProps {
  readonly rulesetId: string;
  /** The owner's way to get the simulation that is missing. */
  whenNotSimulated?(seats: number): ReactNode;
}

/** A version's playtests beside its simulation. */
export function RealFigures({ rulesetId, whenNotSimulated }: RealFiguresProps): ReactNode {
  const t = useWords();
  const [filter, setFilter] = useState<Filter>({});
  const options = { placeholderData: keepPreviousData };
  const query = useQuery(useTRPC().playtest.evidence.queryOptions({ rulesetId, ...filter }, options));
  return (
    <Loaded query={query}>
      {(evidence) => {
        const { realGames: games, enoughGames: enough, isSimulated, seats, sideBySide } = evidence;
        return (
          <div aria-busy={query.isPlaceholderData} className="space-y-3 aria-busy:opacity-60">
            <Filters evidence={evidence} filter={filter} onChange={setFilter} />
            {games === 0 && <p className="text-muted">{t("playtest-evidence:noGames")}</p>}
            {games === 0 && seats !== null && isSimulated && <p>{t("playtest-evidence:onlySimulated", { seats })}</p>}
            {games > 0 && games < enough && (
              <Notice tone="info">{t("playtest-evidence:tooFew", { games, enough })}</Notice>
            )}
            <SideBySideView sideBySide={sideBySide} compact />
            {!isSimulated && seats !== null && whenNotSimulated?.(seats)}
          </div>
        );
      }}
    </Loaded>
  );
}
