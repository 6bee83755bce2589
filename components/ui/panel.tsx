import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "./button";

/** A page that is one narrow card. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="card mx-auto mt-2 max-w-md space-y-4 sm:mt-8">
      <h1 className="text-2xl sm:text-3xl">{title}</h1>
      {children}
    </section>
  );
}

interface DeadEndProps {
  readonly title: string;
  readonly reason: string;
  readonly wayOn?: { readonly href: string; readonly label: string };
}

export function DeadEnd({ title, reason, wayOn }: DeadEndProps): ReactNode {
  const t = useWords();
  return (
    <Panel title={title}>
      <p>{reason}</p>
      <ButtonLink look="primary" href={wayOn?.href ?? "/"}>
        {wayOn?.label ?? t("ui:goHome")}
      </ButtonLink>
    </Panel>
  );
}

export function DeadLink({ reason, renewAt }: { reason: string; renewAt: string }): ReactNode {
  const t = useWords();
  return (
    <DeadEnd title={t("ui:deadLink.title")} reason={reason} wayOn={{ href: renewAt, label: t("ui:deadLink.renew") }} />
  );
}
