import type { CSSProperties, ReactNode } from "react";

const COLOURS = ["#ffd43b", "#ff8787", "#69db7c", "#74c0fc", "#fff"];
const MOST = 28;

/** A burst from the middle of its positioned parent. More sparks fly further. */
export function Sparks({ count, delayMs = 0 }: { count: number; delayMs?: number }): ReactNode {
  const length = Math.min(count, MOST);
  return Array.from({ length }, (_, spark) => {
    const style = {
      rotate: `${(360 * spark) / length + 20}deg`,
      background: COLOURS[spark % COLOURS.length],
      animationDelay: `${delayMs}ms`,
      "--reach": `${(1.6 + length / 8) * (spark % 2 ? 0.7 : 1)}rem`,
    } as CSSProperties;
    return (
      <span
        key={spark}
        style={style}
        className="pointer-events-none absolute top-1/2 left-1/2 -m-1 size-2 animate-spark rounded-xs opacity-0 motion-reduce:hidden"
      />
    );
  });
}
