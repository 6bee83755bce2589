// These functions run in the page, so each can use nothing but its argument.

/** A tile or card that the page offers to turn over. */
export const OFFERED = "[role=grid] button[aria-disabled=false]";

export interface Load {
  /** When a tap first sent a move, which the server then accepted. */
  readonly playableMs: number;
  /** When the face of that tile was on the screen. */
  readonly faceMs: number;
  /** The scripts that had arrived by `playableMs`, as they were sent. */
  readonly scriptKb: number;
  readonly shift: number;
}

export interface Smoothness {
  /** From a finger's tap to the next frame. */
  readonly tapMs: number;
  readonly longTasks: number;
  readonly longestTaskMs: number;
}

declare global {
  var firstMove: Promise<Load>;
  var readSmoothness: () => Smoothness;
}

/** An impatient player, who taps a tile from the first paint on, until that makes a move. */
export function tapUntilMoved(offered: string): void {
  let tapped = { cell: "", label: "" };
  const tapping = setInterval(() => {
    const tile = performance.getEntriesByType("paint").length > 0 && document.querySelector<HTMLElement>(offered);
    if (!tile) return;
    tapped = { cell: tile.dataset.cell ?? "", label: tile.ariaLabel ?? "" };
    tile.click();
  }, 25);

  async function follow(reply: Promise<Response>): Promise<Load> {
    const playableMs = performance.now();
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: "layout-shift", buffered: true });
    const shift = shifts.takeRecords().reduce((sum, entry) => sum + (entry as unknown as { value: number }).value, 0);
    if (!(await reply).ok) throw new Error("The first move was refused.");
    do await new Promise(requestAnimationFrame);
    while (document.querySelector(`[data-cell="${tapped.cell}"]`)?.ariaLabel === tapped.label);
    const scriptBytes = (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name, responseEnd }) => name.endsWith(".js") && responseEnd <= playableMs)
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    return { playableMs, faceMs: performance.now(), scriptKb: scriptBytes / 1000, shift };
  }

  globalThis.firstMove = new Promise((resolve) => {
    const send = window.fetch;
    window.fetch = (address, options) => {
      const reply = send(address, options);
      if (String(address).includes("match.move")) {
        window.fetch = send;
        clearInterval(tapping);
        resolve(follow(reply));
      }
      return reply;
    };
  });
}

/** From now on. The browser reports no event that took under 16 ms, and rounds the others to 8. */
export function watchSmoothness(): void {
  const taps: number[] = [];
  const tasks: number[] = [];
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries())
      if (/^(pointer(down|up)|click)$/.test(name)) taps.push(duration);
  }).observe({ type: "event", durationThreshold: 16 } as PerformanceObserverInit);
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) tasks.push(duration);
  }).observe({ type: "longtask" });
  globalThis.readSmoothness = () => ({
    tapMs: Math.max(16, ...taps),
    longTasks: tasks.length,
    longestTaskMs: Math.max(0, ...tasks),
  });
}
