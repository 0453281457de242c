/**
 * Shares the main thread between the elements that draw. Usually all of them draw at once, in the
 * task that changed the model. When that has taken too long, the rest wait for the next task, so
 * that the browser can paint and take input in between.
 */

const budgetMilliseconds = 4;

interface Turn {
  depth: number;
  take(): void;
}

/** Outermost first: a panel must have its new properties from its parent before it draws. */
const waiting: Turn[] = [];
/** When drawing began in this task, or null if it has not. */
let began: number | null = null;
let draining = false;

// Unlike a timer, a message to ourselves is not delayed, even in a hidden tab.
const nextTask = new MessageChannel();
nextTask.port1.onmessage = () => {
  began = null;
  void drain();
};

function hasTime(): boolean {
  if (began !== null) return performance.now() - began < budgetMilliseconds;
  began = performance.now();
  nextTask.port2.postMessage(null);
  return true;
}

async function drain(): Promise<void> {
  if (draining) return;
  draining = true;
  // Each pause lets the elements that were just changed ask for their turns.
  for (await null; waiting.length > 0 && hasTime(); await null) waiting.shift()?.take();
  draining = false;
}

function depthOf(element: Element): number {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? depthOf(root.host) + 1 : 0;
}

/** For an element's `scheduleUpdate`. */
export function inTurn(element: Element, draw: () => unknown): Promise<void> {
  return new Promise((resolve, reject) => {
    const depth = depthOf(element);
    const deeper = waiting.findIndex((turn) => turn.depth > depth);
    waiting.splice(deeper < 0 ? waiting.length : deeper, 0, {
      depth,
      take() {
        try {
          draw();
          resolve();
        } catch (error) {
          reject(error);
        }
      },
    });
    void drain();
  });
}
