import type { ReactNode } from "react";

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="rounded-2xl border border-dashed border-edge p-4 text-muted">{children}</p>;
}

/** A list of things that each have a few buttons. */
export function Rows({ empty, children }: { empty: string; children: readonly ReactNode[] }): ReactNode {
  return children.length === 0 ? <Empty>{empty}</Empty> : <ul className="divide-y divide-line">{children}</ul>;
}

export function Row({
  title,
  note,
  children,
}: {
  title: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-2 py-2">
      <div className="min-w-0 grow basis-40">
        <p className="font-bold">{title}</p>
        {note && <div className="text-sm text-muted">{note}</div>}
      </div>
      {children}
    </li>
  );
}
