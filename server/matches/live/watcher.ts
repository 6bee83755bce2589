import type { Change } from "../store/events";

/** Moves that come faster than this go out together, unless one hands the watcher the turn. */
const GATHER_MS = 100;
/** Past this, as for a reader that has stalled, the changes are read from the log instead. */
const MOST_KEPT = 20;

/** What has happened to a match since one stream last sent it. */
export class Watcher {
  readonly #userId: string;
  #revision = 0;
  #changes: Change[] = [];
  #isUrgent = false;
  #isStopped = false;
  #takenAt = -Infinity;
  #wake: (() => void) | undefined;

  constructor(userId: string) {
    this.#userId = userId;
  }

  tell(revision: number, change?: Change): void {
    const isFirstNews = revision > this.#revision && this.#changes.length === 0;
    this.#revision = Math.max(this.#revision, revision);
    if (change) this.#changes = [...this.#changes.slice(-MOST_KEPT), change];
    const { turn = null, seats = [], turnBeganAfter = revision } = change?.match ?? {};
    this.#isUrgent ||= turn === null || (turnBeganAfter === revision && seats[turn]?.userId === this.#userId);
    if (isFirstNews || this.#isUrgent) this.#wake?.();
  }

  stop(): void {
    this.#isStopped = true;
    this.#wake?.();
  }

  /** Resolves when there is something to send after that revision. False once it has been stopped. */
  async waitPast(sent: number): Promise<boolean> {
    while (!this.#isStopped) {
      const hasNews = this.#revision > sent;
      const rest = this.#isUrgent ? 0 : this.#takenAt + GATHER_MS - performance.now();
      if (hasNews && rest <= 0) return true;
      if (!hasNews) this.#forget();
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (hasNews) timer = setTimeout(resolve, rest);
      });
      clearTimeout(timer);
    }
    return false;
  }

  take(): Change[] {
    const changes = this.#changes;
    this.#forget();
    this.#takenAt = performance.now();
    return changes;
  }

  #forget(): void {
    this.#changes = [];
    this.#isUrgent = false;
  }
}
