import { type ReactNode, useId } from "react";

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card min-w-0 space-y-3">
      <h2 id={id} className="text-xl sm:text-2xl">
        {title}
      </h2>
      {children}
    </section>
  );
}

export function Page({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-4 pt-2">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="min-w-0 text-2xl sm:text-3xl">{title}</h1>
        {aside}
      </div>
      {children}
    </div>
  );
}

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

export function Figures({ figures }: { figures: readonly (readonly [label: string, value: ReactNode])[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))] gap-2">
      {figures.map(([label, value]) => (
        <div key={label} className="flex flex-col-reverse justify-end rounded-2xl bg-sunken px-3 py-2">
          <dt className="text-sm leading-tight text-muted">{label}</dt>
          <dd className="font-display text-2xl font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
