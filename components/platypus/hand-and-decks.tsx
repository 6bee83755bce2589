import type { ReactNode } from "react";
import { counted } from "../ui/words";
import type { Scene } from "./scene";
import { Target, type TargetingOf } from "./target";
import { CountBadge, faceName, TileBack, TileFace } from "./tile";

const LEGEND = "mb-1 text-xs leading-none font-bold text-muted";

export function HandAndDecks({ scene, targeting }: { scene: Scene; targeting: TargetingOf }): ReactNode {
  const { hand, deckSizes } = scene;
  return (
    <div className="flex items-start justify-between gap-3">
      {hand && (
        <fieldset data-kind="tiles" className="min-w-0">
          <legend className={LEGEND}>Your hand</legend>
          <div data-place="hand" className="flex min-h-11 min-w-11 flex-wrap items-center gap-1 sm:min-h-14 sm:gap-1.5">
            {hand.map((face, place) => (
              <Target
                key={place}
                targeting={targeting("tiles", place)}
                aria-label={faceName(face)}
                className="w-11 sm:w-14"
              >
                <TileFace face={face} />
              </Target>
            ))}
            {hand.length === 0 && <span className="text-sm text-muted">Empty</span>}
          </div>
        </fieldset>
      )}
      <fieldset data-kind="decks" className="ml-auto max-w-1/2 shrink-0">
        <legend className={LEGEND}>Decks</legend>
        <div className="flex flex-wrap gap-1.5 pr-1">
          {deckSizes.map((size, deck) => (
            <Target
              key={deck}
              targeting={targeting("decks", deck)}
              aria-label={`Deck ${deck + 1}, ${counted(size, "tile")}`}
              data-place={`deck ${deck}`}
              className="w-10 bg-ink/6 sm:w-14"
            >
              {size > 0 && <TileBack label={String(deck + 1)} />}
              <CountBadge count={size} />
            </Target>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
