/** Keeps the address bar in step with a page, without filling the history. */

/** Browsers refuse, or drop, changes of address that come much faster than this. */
const pauseMilliseconds = 120;
const lullMilliseconds = 500;
/** The browser takes so long over an address of this length that it gets a task to itself. */
const longHash = 50_000;

const sleep = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

export class Address {
  #waiting: (() => string | Promise<string>) | null = null;
  #writing = false;
  #due = 0;
  /** Counts the reader's own changes of address, which a slower write of ours must not undo. */
  #visits = 0;

  /** `follow` is called with the part after the `#`, now and whenever the reader changes it. */
  constructor(follow: (hash: string) => void) {
    addEventListener("hashchange", () => {
      this.#visits++;
      this.#waiting = null;
      follow(location.hash.slice(1));
    });
    follow(location.hash.slice(1));
  }

  /** Only the newest of several quick changes is worked out and written. A `slow` one waits until they stop. */
  async write(hash: () => string | Promise<string>, { slow = false } = {}): Promise<void> {
    this.#waiting = hash;
    this.#due = slow ? performance.now() + lullMilliseconds : 0;
    if (this.#writing) return;
    this.#writing = true;
    await sleep(0); // What has changed is drawn first.
    while (this.#waiting) {
      if (performance.now() < this.#due) {
        await sleep(pauseMilliseconds);
        continue;
      }
      const [next, visits] = [this.#waiting, this.#visits];
      this.#waiting = null;
      try {
        const hash = await next();
        if (hash.length > longHash) await sleep(0);
        if (visits === this.#visits) history.replaceState(history.state, "", `#${hash}`);
      } catch {
        // A sandbox may forbid it. The page works on with its old address.
      }
      await sleep(pauseMilliseconds);
    }
    this.#writing = false;
  }
}
