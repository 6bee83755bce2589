import type { ReactNode } from "react";
import { useWords } from "#words";
import type { View } from "@/games/platypus/public";
import { Target, type TargetingOf } from "./target";
import { faceName } from "./tile";
import { CountBadge, TileBack, TileFace } from "./tile-art";

const LEGEND = "mb-1 text-xs leading-none font-bold text-muted";

export function HandAndDecks({ view, targeting }: { view: View; targeting: TargetingOf }): ReactNode {
  const t = useWords();
  const { hand, deckSizes } = view;
  return (
    <div className="flex items-start justify-between gap-3">
      {hand && (
        <fieldset className="min-w-0">
          <legend className={LEGEND}>{t("platypus:hand")}</legend>
          <div
            data-place="hand"
            className="flex min-h-11 min-w-11 flex-wrap items-center gap-1 sm:min-h-14 sm:gap-1.5 short:min-h-11"
          >
            {hand.map((face, place) => (
              <Target
                key={place}
                targeting={targeting("tiles", place)}
                aria-label={t(faceName(face))}
                className="w-11 sm:w-14 short:w-11"
              >
                <TileFace face={face} />
              </Target>
            ))}
            {hand.length === 0 && <span className="text-sm text-muted">{t("platypus:emptyHand")}</span>}
          </div>
        </fieldset>
      )}
      <fieldset className="ml-auto max-w-1/2 shrink-0">
        <legend className={LEGEND}>{t("platypus:decks")}</legend>
        <div className="flex flex-wrap gap-1.5 pr-1">
          {deckSizes.map((size, deck) => (
            <span
              key={deck}
              role="img"
              aria-label={t("platypus:deck", { deck: deck + 1, count: size })}
              data-place={`deck ${deck}`}
              className="relative aspect-square w-10 rounded-[16%] bg-ink/6 sm:w-14 forced-colors:border short:w-10"
            >
              {size > 0 && <TileBack />}
              <CountBadge count={size} />
            </span>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
