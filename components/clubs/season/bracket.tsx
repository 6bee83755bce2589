import type { ReactNode } from "react";
import { useWords } from "#words";
import type { SeasonView } from "@/server/api/types";
import { nameOf, pairingsIn } from "./names";
import { PairingCard } from "./pairing-card";

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

const showColumn = (column: HTMLElement | null): void => column?.parentElement?.scrollTo({ left: column.offsetLeft });

/** A place in a round that has not begun, with those who have reached it so far. */
function Upcoming({ season, round, slot }: { season: SeasonView; round: number; slot: number }): ReactNode {
  const t = useWords();
  const before = pairingsIn(season, round - 1);
  return (
    <div className="rounded-xl border border-dashed border-edge px-3 py-2">
      {[2 * slot, 2 * slot + 1].map((place) => {
        const name = nameOf(
          season,
          before.find((one) => one.slot === place && one.survivor !== null)?.survivor ?? null,
        );
        return (
          <p key={place} className={name ? "truncate" : "text-muted"}>
            {t.player(name) || t("seasons:pairing.undecided")}
          </p>
        );
      })}
    </div>
  );
}

/** Rounds stand side by side, and on a phone one is swiped in after the other. It opens at the present round. */
export function Bracket({ season }: { season: SeasonView }): ReactNode {
  const t = useWords();
  const rounds = season.rounds ?? 0;
  const titleOf = (round: number): string =>
    round === rounds
      ? t("seasons:final")
      : round === rounds - 1
        ? t("seasons:semiFinals")
        : t("seasons:round", { round });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div tabIndex={0} className="relative flex snap-x gap-3 overflow-x-auto pb-2">
      {range(rounds).map((index) => {
        const round = index + 1;
        const pairings = pairingsIn(season, round);
        return (
          <div
            key={round}
            ref={round === season.round ? showColumn : undefined}
            className="flex w-64 max-w-[88%] shrink-0 snap-start flex-col gap-2"
          >
            <h3 className="text-lg">{titleOf(round)}</h3>
            <ol className="flex grow flex-col gap-2 justify-around">
              {range(2 ** (rounds - round)).map((slot) => (
                <li key={slot} className="space-y-1">
                  {round > season.round && <Upcoming season={season} round={round} slot={slot} />}
                  {pairings
                    .filter((pairing) => pairing.slot === slot)
                    .map((pairing) => (
                      <PairingCard key={pairing.leg} season={season} pairing={pairing} />
                    ))}
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}
