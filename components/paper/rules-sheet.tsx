import { type ReactNode, useId } from "react";

export function RulesSheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <article aria-labelledby={id} className="paper-rules">
      <h2 id={id}>{title}</h2>
      <div className="paper-columns">{children}</div>
    </article>
  );
}

export function RulesPart({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section>
      <h3>{title}</h3>
      {children}
    </section>
  );
}
