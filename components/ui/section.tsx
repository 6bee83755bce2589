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
