/** A player's live updates. Only the latest is kept, as text: the load generator parses just those that it needs. */
export class Inbox {
  #position = -1;
  #text = "";
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  put(position: number, text: string): void {
    this.#position = position;
    this.#text = text;
    this.#wake?.();
  }

  fail(error: Error): void {
    this.#failure ??= error;
    this.#wake?.();
  }

  /** The latest update, once it is at `position` or later. For one caller at a time. */
  async reach(position: number): Promise<string> {
    while (this.#position < position) {
      if (this.#failure) throw this.#failure;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return this.#text;
  }
}
