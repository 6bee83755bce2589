import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { errorMessage } from "../api/errors";

const TONES = {
  info: { Icon: Info, colours: "bg-accent-soft [&>svg]:text-accent", role: undefined },
  warn: { Icon: TriangleAlert, colours: "bg-warn-soft [&>svg]:text-warn", role: "status" },
  good: { Icon: CircleCheck, colours: "bg-good-soft [&>svg]:text-good", role: "status" },
  bad: { Icon: CircleAlert, colours: "bg-bad-soft [&>svg]:text-bad", role: "alert" },
} as const;

export function Notice({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }): ReactNode {
  const { Icon, colours, role } = TONES[tone];
  return (
    <div role={role} className={clsx("flex gap-2.5 rounded-2xl p-3 forced-colors:border", colours)}>
      <Icon aria-hidden className="mt-0.5 size-5 shrink-0" />
      <div className="min-w-0 grow space-y-2">{children}</div>
    </div>
  );
}

export function ErrorNotice({ error }: { error: unknown }): ReactNode {
  const t = useWords();
  return error ? <Notice tone="bad">{errorMessage(error, t)}</Notice> : null;
}
