import type { ReactNode } from "react";

/** The grid's frame, which keeps its size whatever stands in it. */
export function Well({
  rules,
  children,
}: {
  rules: { columns: number; height: number };
  children: ReactNode;
}): ReactNode {
  const height = `clamp(${rules.height} * var(--least-row), 100svh - var(--around) - var(--above, 0rem) - var(--strip, 0rem), ${rules.height * 5}rem)`;
  return (
    <div
      style={{ height, maxWidth: `max(20rem, ${height} * ${(1.6 * rules.columns) / rules.height})` }}
      className="relative mx-auto playmat playmat-night p-1.5 [--around:16.5rem] [--least-row:2.25rem] md:[--around:10.5rem] forced-colors:border-2 short:[--around:1rem] short:[--least-row:1.75rem]"
    >
      {children}
    </div>
  );
}
