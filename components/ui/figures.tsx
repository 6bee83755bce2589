import type { ReactNode } from "react";

export function Figures({ figures }: { figures: readonly (readonly [label: string, value: ReactNode])[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(7rem,1fr))] gap-2 md:grid-cols-[repeat(auto-fit,minmax(6rem,1fr))]">
      {figures.map(([label, value]) => (
        <div key={label} className="flex flex-col-reverse justify-end rounded-2xl bg-sunken px-3 py-2">
          <dt className="text-sm leading-tight text-muted">{label}</dt>
          <dd className="font-display text-2xl font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
