import type { Change } from "../store/events";

/** Moves that come faster than this go out together, unless one hands the watcher the turn. */
const GATHER_MS = 100;
/** Past this, as for a reader that has stalled, the changes are read from the log instead. */
const MOST_KEPT = 20;

/** How far a match has got. The version is unknown for a stream that has sent nothing yet. */
export interface Progress {
  readonly revision: number;
  readonly version?: number;
}

/** Neither number ever falls, and a move raises both, unless the database is restored from a backup. */
export function hasGoneBack(sent: Progress, now: Required<Progress>): boolean {
  if (now.revision < sent.revision) return true;
  if (sent.version === undefined) return false;
  return now.version < sent.version || now.version - sent.version > now.revision - sent.revision;
}

/** What has happened to a match since one stream last sent it. */
export class Watcher {
  readonly #userId: string;
  /** What the stream last sent. */
  sent: Progress;
  #revision = 0;
  #isInDoubt = false;
  #changes: Change[] = [];
  #isUrgent = false;
  #isStopped = false;
  #takenAt = -Infinity;
  #wake: (() => void) | undefined;

  constructor(userId: string, after: number) {
    this.sent = { revision: after };
    this.#userId = userId;
  }

  notify(revision: number, change?: Change): void {
    const isFirstNews = revision > this.#revision && this.#changes.length === 0;
    this.#revision = Math.max(this.#revision, revision);
    if (change) this.#changes = [...this.#changes.slice(-MOST_KEPT), change];
    const { turn = null, seats = [], turnBeganAfter = revision } = change?.match ?? {};
    this.#isUrgent ||= turn === null || (turnBeganAfter === revision && seats[turn]?.userId === this.#userId);
    if (isFirstNews || this.#isUrgent) this.#wake?.();
  }

  /** For a row that was read from the database. It may only be older than what has been sent since. */
  compare(stored: Required<Progress>): void {
    if (hasGoneBack(this.sent, stored)) this.doubt();
    else this.notify(stored.revision);
  }

  /** Forgets what it has heard, and has the stream read the match again. */
  doubt(): void {
    this.#revision = 0;
    this.#isInDoubt = true;
    this.#wake?.();
  }

  stop(): void {
    this.#isStopped = true;
    this.#wake?.();
  }

  /** Resolves when there is something to send. False once it has been stopped. */
  async wait(): Promise<boolean> {
    while (!this.#isStopped) {
      const hasNews = this.#isInDoubt || this.#revision > this.sent.revision;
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
    const changes = this.#isInDoubt ? [] : this.#changes.filter(({ batch }) => batch.revision > this.sent.revision);
    this.#isInDoubt = false;
    this.#forget();
    this.#takenAt = performance.now();
    return changes;
  }

  #forget(): void {
    this.#changes = [];
    this.#isUrgent = false;
  }
}
