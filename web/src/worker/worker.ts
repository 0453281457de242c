/**
 * The worker. A new request gets its first slice at once; unfinished ones then take turns, and the
 * event loop runs between slices, so that no search holds up a new request or a cancel.
 */
import type { FromWorker, ToWorker } from "../engine/messages.ts";
import { type Engine, type Request, startEngine, wasmIsBlocked } from "./go.ts";

/** Progress is for people, who cannot read it at the pace of slices. */
const progressMilliseconds = 50;

let engine: Engine | undefined;
let dead = false;

/** Messages that came before the engine had started. */
const early: ToWorker[] = [];

/** Unfinished requests in the order of their turns, each with the time of its last progress report. */
const unfinished = new Map<number, number>();

// Unlike a timer, a message to ourselves is not delayed, even in a hidden tab.
const turns = new MessageChannel();
let turnIsDue = false;

function post(message: FromWorker, transfer: ArrayBufferLike[] = []): void {
  self.postMessage(message, { transfer: transfer as Transferable[] });
}

function work(engine: Engine, request: Request): void {
  const { id, op } = request;
  let reported = unfinished.get(id) ?? Number.NEGATIVE_INFINITY;
  unfinished.delete(id);
  try {
    const { reply, transfer } = engine.call(request);
    if (op === "cancel") return;
    if (!("progress" in reply) || performance.now() - reported >= progressMilliseconds) {
      post({ kind: "reply", reply, memory: engine.memory.buffer.byteLength }, transfer);
      reported = performance.now();
    }
    if ("progress" in reply) unfinished.set(id, reported);
  } catch (error) {
    dead = true;
    const detail = error instanceof Error ? error.message : String(error);
    post({ kind: "crashed", id, detail, outOfMemory: /out of memory|allocat/i.test(detail) });
  }
}

function scheduleTurn(): void {
  if (turnIsDue || unfinished.size === 0) return;
  turnIsDue = true;
  turns.port2.postMessage(null);
}

turns.port1.onmessage = () => {
  turnIsDue = false;
  const [id] = unfinished.keys();
  if (!engine || dead || id === undefined) return;
  work(engine, { id, op: "resume" });
  scheduleTurn();
};

function receive(message: ToWorker): void {
  if (dead) return;
  if (message.kind === "start") {
    startEngine(message.code).then(
      (started) => {
        engine = started;
        // For measuring: a debugger attached to the worker can read the memory's size here.
        Object.assign(self, { engineMemory: started.memory });
        early.splice(0).forEach(receive);
      },
      (error) => post({ kind: "unstarted", blocked: wasmIsBlocked(), detail: String(error) }),
    );
  } else if (!engine) early.push(message);
  else if (message.kind === "request") work(engine, { id: message.id, op: message.op, args: message.args });
  else if (unfinished.has(message.id)) work(engine, { id: message.id, op: "cancel" });
  scheduleTurn();
}

self.onmessage = (event: MessageEvent<ToWorker>) => receive(event.data);
// Only the compiled engine can fail to cross.
self.onmessageerror = () => post({ kind: "unstarted", blocked: false, detail: "it could not be passed to its worker" });
