// The page's end of the language server: JSON-RPC to the worker, and a new worker whenever that one breaks.
import { Leave } from "../host/host";
import type { Envelope, Order, Refusals, Report } from "../worker/messages";

/** How long Z3 may keep an edit, or the Stop button, waiting. */
const patienceMs = 4000;
const patienceForStopMs = 1000;

export interface Listener {
  /** A new server needs everything told again. */
  greet(): void;
  notify(method: string, params: unknown): void;
  solverIsLoading(isLoading: boolean): void;
  /** There is no server until `revive`. */
  fail(reason: string): void;
}

interface Incoming {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

interface Pending {
  key: string;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export class Checker {
  private module: WebAssembly.Module | undefined;
  private worker: Worker | undefined;
  private outbox: Order[] = [];
  private token = "";
  private unreceived = 0;
  private watchdog: number | undefined;
  private solving = 0n;
  private lastId = 0;
  private readonly pending = new Map<number, Pending>();
  private readonly refusals: Refusals = new Map();
  /** Requests that were under way when a server broke, and are not made again of the same text. */
  private readonly suspects = new Set<string>();
  private hasFailed = false;

  constructor(private readonly listener: Listener) {}

  async start(): Promise<void> {
    try {
      const response = await fetch("cgt.wasm");
      if (!response.ok) throw new Error(`cgt.wasm: status ${response.status}`);
      // Not every host names its type, which compiling it as it arrives requires.
      this.module = await WebAssembly.compileStreaming(new Response(response.body, { headers: { "Content-Type": "application/wasm" } }));
      this.restart();
    } catch (error) {
      this.fail(`The checker could not be loaded (${(error as Error).message}).`);
    }
  }

  /** The text has changed, so what failed may now work. */
  revive(): void {
    this.suspects.clear();
    this.order({ kind: "resume", forgets: false });
    if (!this.hasFailed) return;
    this.hasFailed = false;
    if (this.module) this.restart();
    else void this.start();
  }

  stop(): void {
    this.order({ kind: "stop" });
    this.watch(patienceForStopMs);
  }

  /** Lets what was stopped be tried again. */
  resume(): void {
    for (const [name, leave] of this.refusals) if (leave === Leave.stopped) this.refusals.delete(name);
    this.order({ kind: "resume", forgets: true });
  }

  writeFile(path: string, text: string | undefined): void {
    this.order({ kind: "file", path, text });
  }

  notify(method: string, params: object): void {
    this.send({ method, params });
  }

  request<Result>(method: string, params: object, signal?: AbortSignal): Promise<Result> {
    const key = method + JSON.stringify(params);
    if (!this.worker || this.suspects.has(key)) return Promise.reject(new Error("the checker cannot answer this"));
    const id = ++this.lastId;
    this.send({ id, method, params });
    signal?.addEventListener("abort", () => {
      if (this.pending.has(id)) this.notify("$/cancelRequest", { id });
    });
    return new Promise((resolve, reject) => this.pending.set(id, { key, resolve, reject }));
  }

  private send(message: object): void {
    this.order({ kind: "message", json: JSON.stringify({ jsonrpc: "2.0", ...message }) });
  }

  private order(order: Order): void {
    if (this.worker && this.outbox.push(order) === 1) queueMicrotask(this.post.bind(this));
  }

  private post(): void {
    if (!this.worker || this.outbox.length === 0) return;
    const spent = this.token;
    this.token = URL.createObjectURL(new Blob());
    this.worker.postMessage({ orders: this.outbox.splice(0), token: this.token } satisfies Envelope);
    URL.revokeObjectURL(spent);
    if (++this.unreceived === 1 && this.watchdog === undefined) this.watch(patienceMs);
  }

  /** Everything but Z3 gives way by itself. */
  private watch(delay: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => {
      if (this.solving === 0n) {
        this.watch(delay);
        return;
      }
      this.refusals.set(this.solving, Leave.stopped);
      this.restart();
    }, delay);
  }

  private end(): void {
    this.worker?.terminate();
    this.worker = undefined;
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
    this.outbox = [];
    this.unreceived = 0;
    this.solving = 0n;
    for (const request of this.pending.values()) request.reject(new Error("the checker was started again"));
    this.pending.clear();
    this.listener.solverIsLoading(false);
  }

  private fail(reason: string): void {
    this.end();
    this.hasFailed = true;
    this.listener.fail(reason);
  }

  private restart(): void {
    if (!this.module) return;
    this.end();
    const worker = (this.worker = new Worker("worker.js"));
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (worker === this.worker) this.take(data);
    };
    worker.onerror = () => {
      if (worker === this.worker) this.fail("The checker has stopped.");
    };
    this.order({ kind: "start", module: this.module, refusals: this.refusals });
    this.listener.greet();
  }

  private take(report: Report): void {
    switch (report.kind) {
      case "received":
        clearTimeout(this.watchdog);
        this.watchdog = undefined;
        if (--this.unreceived > 0) this.watch(patienceMs);
        break;
      case "message":
        this.understand(JSON.parse(report.json) as Incoming);
        break;
      case "solver":
        this.listener.solverIsLoading(report.isLoading);
        break;
      case "solving":
        this.solving = report.work;
        break;
      case "broken":
        this.recover(report);
    }
  }

  /** Each restart refuses something more, so restarts come to an end. */
  private recover({ work, isTooDeep, message }: Report & { kind: "broken" }): void {
    const requests = [...this.pending.values()].map(({ key }) => key).filter((key) => !key.startsWith("initialize"));
    if (work !== 0n && isTooDeep) {
      this.refusals.set(work, Leave.tooDeep);
    } else if (work === 0n && requests.length > 0) {
      for (const key of requests) this.suspects.add(key);
    } else {
      this.fail(isTooDeep ? "This text is nested more deeply than a browser allows." : `The checker has stopped (${message}).`);
      return;
    }
    this.restart();
  }

  private understand({ id, method, params, result, error }: Incoming): void {
    if (method !== undefined) {
      if (id !== undefined) this.send({ id, result: null });
      this.listener.notify(method, params);
    } else if (id !== undefined) {
      const request = this.pending.get(id);
      this.pending.delete(id);
      if (error) request?.reject(new Error(error.message));
      else request?.resolve(result);
    }
  }
}
