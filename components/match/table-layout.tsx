import type { ReactNode } from "react";
import { useWords } from "#words";
import { useIsHydrated } from "../ui/use-is-hydrated";
import type { Seating } from "./session";

interface TableLayoutProps {
  readonly title: string;
  readonly match: Seating;
  /** What a screen reader is told of the latest move. */
  readonly announcement: string;
  /** Scores and timers, above the board. */
  readonly status?: ReactNode;
  readonly board: ReactNode;
  /** The player's own things, below the board. */
  readonly tray?: ReactNode;
  /** Once the match is over. It stands above the final board. */
  readonly result?: ReactNode;
  readonly children: ReactNode;
}

/**
 * One column on a phone; on a wider screen, the board with the rest beside it. On a phone on its side, the board has
 * the whole height, and its status and tray stand beside it too.
 */
export function TableLayout({
  title,
  match,
  announcement,
  status,
  board,
  tray,
  result,
  children,
}: TableLayoutProps): ReactNode {
  const t = useWords();
  // Until its script has run the table would ignore a tap, so it must not look ready.
  const isLoading = !useIsHydrated();
  return (
    <>
      {result && <div className="mb-4">{result}</div>}
      <div
        data-table={result ? "over" : "playing"}
        aria-busy={isLoading || undefined}
        className="grid grid-cols-1 items-start gap-x-6 gap-y-2 md:grid-cols-[minmax(0,1fr)_20rem] lg:grid-cols-[minmax(0,1fr)_23rem] short:grid-cols-[minmax(0,3fr)_minmax(0,4fr)] short:grid-rows-[auto_auto_1fr] short:gap-x-3 short:gap-y-0"
      >
        <h1 className="sr-only">{t("match:heading", { title, names: match.players.map(({ name }) => name) })}</h1>
        <p role="log" className="sr-only">
          {announcement}
        </p>
        <div className="flex flex-col gap-2 short:contents">
          {status && <div className="space-y-1.5 short:col-start-2 short:row-start-1 short:mb-1.5">{status}</div>}
          <div data-board className="space-y-2 short:col-start-1 short:row-span-3 short:row-start-1">
            {board}
          </div>
          {tray && <div className="short:col-start-2 short:row-start-2 short:mb-1.5">{tray}</div>}
        </div>
        {/* With no box of its own on a phone, so that the prompt can stick to the bottom past the board. */}
        <div className="contents md:block md:space-y-2 short:col-start-2 short:row-start-3 short:block short:space-y-2">
          {children}
        </div>
      </div>
    </>
  );
}
