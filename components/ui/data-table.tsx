import type { ReactNode } from "react";

interface DataTableProps {
  readonly caption: string;
  readonly head: readonly string[];
  /** Each row's first cell names it. */
  readonly rows: readonly (readonly ReactNode[])[];
}

export function DataTable({ caption, head, rows }: DataTableProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div tabIndex={0} className="relative overflow-x-auto">
      <table className="w-full text-right text-sm tabular-nums">
        <caption className="pb-1 text-left text-muted">
          {/* A caption is as wide as its table, which may be wider than the screen. */}
          <span className="sticky left-0 block max-w-[calc(100vw-4.5rem)]">{caption}</span>
        </caption>
        <thead>
          <tr className="*:px-1.5 *:py-1 *:first:pl-0 *:first:text-left">
            {head.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row} className="border-t border-line *:px-1.5 *:py-1">
              <th scope="row" className="pl-0! text-left">
                {name}
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
