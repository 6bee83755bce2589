/** Yields its progress, from 0 to 1, after each piece of work. To cancel it, stop asking. */
export type Job<Result> = Generator<number, Result, void>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** The same job, as the part of a longer one that runs from `from` to `to`. */
export function* asPart<Result>(job: Job<Result>, from: number, to: number): Job<Result> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}
