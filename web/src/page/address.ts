/** Keeps the address bar in step with a page, without filling the history. */
import { sleep } from "../engine/sleep.ts";

/** Browsers refuse, or drop, changes of address that come much faster than this. */
const pauseMilliseconds = 120;

/** An address of this length is slow to make and to set. So setting it gets a task to itself, and a longer rest. */
const longHash = 30_000;
const longPauseMilliseconds = 600;

/**
 * Setting an address longer than this would hold up the page. Such a hash is kept in the tab's history
 * entry, which is far quicker and also outlives a reload, and the address bar shows a stand-in.
 */
const longestShown = 100_000;
const standIn = "too-long-for-an-address-";

/** A stand-in reaches a page only when it was copied away from the tab that holds its hash. */
export const isStandIn = (hash: string): boolean => hash.startsWith(standIn);

/** The part after the `#`, or what it stands in for. */
export function currentHash(): string {
  const shown = location.hash.slice(1);
  return isStandIn(shown) ? (history.state?.hash ?? shown) : shown;
}

function replaceHash(hash: string): void {
  if (hash.length <= longestShown) history.replaceState(null, "", `#${hash}`);
  // The time makes each stand-in differ, so that going back from one to another is a change of address.
  else history.replaceState({ hash }, "", `#${standIn}${Date.now()}`);
}

export class Address {
  #waiting: (() => string | Promise<string>) | null = null;
  #writing = false;
  /** Counts the reader's own changes of address, which a slower write of ours must not undo. */
  #visits = 0;

  /** `follow` is called with the part after the `#`, now and whenever the reader changes it. */
  constructor(follow: (hash: string) => void) {
    addEventListener("hashchange", () => {
      this.#visits++;
      this.#waiting = null;
      follow(currentHash());
    });
    follow(currentHash());
  }

  /** Only the newest of several quick changes is worked out and written. */
  async write(hash: () => string | Promise<string>): Promise<void> {
    this.#waiting = hash;
    if (this.#writing) return;
    this.#writing = true;
    await sleep(); // What has changed is drawn first.
    while (this.#waiting) {
      const [next, visits] = [this.#waiting, this.#visits];
      this.#waiting = null;
      let isLong = false;
      try {
        const hash = await next();
        isLong = hash.length > longHash;
        if (isLong) await sleep();
        if (visits === this.#visits) replaceHash(hash);
      } catch {
        // A sandbox may forbid it. The page works on with its old address.
      }
      await sleep(isLong ? longPauseMilliseconds : pauseMilliseconds);
    }
    this.#writing = false;
  }
}
