import { clsx } from "clsx";
import type { ReactNode } from "react";

/** A player's initial, on a colour that follows from their name. Decoration: the name must stand beside it. */
export function Avatar({ name, className = "size-9" }: { name: string; className?: string }): ReactNode {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0) * 47) % 360, 0);
  return (
    <span
      aria-hidden
      style={{ background: `oklch(0.86 0.09 ${hue})`, color: `oklch(0.28 0.07 ${hue})` }}
      className={clsx("inline-grid shrink-0 place-items-center rounded-full font-display font-semibold", className)}
    >
      {letters[0]?.toUpperCase()}
    </span>
  );
}
