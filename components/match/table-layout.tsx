import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { listOf } from "../ui/words";

interface TableLayoutProps {
  readonly title: string;
  readonly match: MatchView;
  /** What a screen reader is told of the latest move. */
  readonly announcement: string;
  readonly board: ReactNode;
  readonly children: ReactNode;
}

/** One column on a phone; on a wider screen, the board with the rest beside it. */
export function TableLayout({ title, match, announcement, board, children }: TableLayoutProps): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-2 md:grid-cols-[minmax(0,1fr)_20rem] lg:grid-cols-[minmax(0,1fr)_23rem]">
      <h1 className="sr-only">
        {title}: {listOf(match.players.map(({ name }) => name))}
      </h1>
      <p role="log" className="sr-only">
        {announcement}
      </p>
      <div className="space-y-2">{board}</div>
      {/* With no box of its own on a phone, so that the prompt can stick to the bottom past the board. */}
      <div className="contents md:block md:space-y-2">{children}</div>
    </div>
  );
}
