// cgt under Node.js: `node cgt.mjs check FILE`, or `node cgt.mjs lsp`. The program runs in a worker, which can be given
// a deep stack. The main thread reads a server's input, so that slow work can tell that some has come.
import { existsSync, readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isatty } from "node:tty";
import { type MessagePort, parentPort, Worker, workerData } from "node:worker_threads";
import { fail, Leave } from "../host/host";
import { Server } from "../host/server";
import { type InitZ3, Solver } from "../host/solver";
import { inner, systemMethods } from "./system";

interface Job {
  args: string[];
  columns: number;
  /** One number: how many pieces of input have been posted. */
  posted: Int32Array;
}

const script = fileURLToPath(import.meta.url);
const trouble = 2;

function supervise(): void {
  // An expression may have backslashes of its own.
  const isPath = (argument: string): boolean => existsSync(argument) || /\.(cgt|md|tex|svg)$/i.test(argument);
  const args = process.argv.slice(2).map((argument) => (isPath(argument) ? inner(argument) : argument));
  const columns = isatty(1) ? process.stdout.columns : 0;
  const job: Job = { args, columns, posted: new Int32Array(new SharedArrayBuffer(4)) };
  const worker = new Worker(script, { workerData: job, stdout: true, stderr: true, resourceLimits: { stackSizeMb: 900 } });
  const post = (bytes: Uint8Array | null): void => {
    worker.postMessage(bytes);
    Atomics.add(job.posted, 0, 1);
  };
  const complain = (error: Error): void => {
    writeSync(2, `cgt: ${error.message}\n`);
    process.exit(trouble);
  };
  worker.on("error", complain).on("message", (end: number | Error) => {
    if (typeof end === "number") process.exit(end);
    complain(end);
  });
  if (args[0] !== "lsp") return;
  process.stdin.on("data", post).on("end", () => {
    post(null);
  });
}

async function work(port: MessagePort, { args, columns, posted }: Job): Promise<void> {
  const folder = dirname(script);
  const solver = new Solver(() => (createRequire(script)("./z3-built.cjs") as InitZ3)({}));
  let received = 0;
  const methods = systemMethods(folder, columns);
  if (args[0] !== "lsp") {
    // Only a server can give way while Z3 loads.
    await solver.load();
    methods.findProgram = (name) => (solver.isReady ? name : fail("ENOENT"));
  }
  const host = {
    methods,
    wantsThread: () => Atomics.load(posted, 0) > received,
    announceWork: () => Leave.granted,
  };
  const server = new Server(host, solver, (end) => {
    port.postMessage(end);
  });
  port.on("message", (bytes: Uint8Array | null) => {
    ++received;
    server.feed(bytes);
  });
  await server.start(await WebAssembly.compile(readFileSync(join(folder, "cgt.wasm"))), args);
}

if (parentPort) await work(parentPort, workerData as Job);
else supervise();
