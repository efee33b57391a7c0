// The language server, in a Web Worker.
import { bytesOf, type Host, Leave, textOf } from "../host/host";
import { Server } from "../host/server";
import { type InitZ3, Solver } from "../host/solver";
import { Disk } from "./disk";
import type { Envelope, Order, Refusals, Report } from "./messages";

declare function importScripts(address: string): void;
declare const initZ3: InitZ3;

const betweenLooksMs = 20;

function report(news: Report): void {
  postMessage(news);
}

const disk = new Disk();
let refusals: Refusals = new Map();
let isStopped = false;
let work = 0n;
let isSolving = false;
let token = "";
let nextLook = 0;
let isWanted = false;

const solver = new Solver(async () => {
  report({ kind: "solver", isLoading: true });
  try {
    importScripts("z3-built.js");
    return await initZ3({});
  } finally {
    report({ kind: "solver", isLoading: false });
  }
});

function isRevoked(address: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}

const host: Host = {
  methods: {
    ...disk.methods,
    // The server writes one whole frame at a time.
    write: (stream, bytes) => {
      const text = textOf(bytes);
      if (stream === "1") report({ kind: "message", json: text.slice(text.indexOf("\r\n\r\n") + 4) });
      return undefined;
    },
    findProgram: (name, unused) => {
      isSolving = true;
      report({ kind: "solving", work });
      return solver.methods.findProgram?.(name, unused);
    },
  },
  wantsThread() {
    if (!isWanted && performance.now() >= nextLook) {
      isWanted = isRevoked(token);
      nextLook = performance.now() + betweenLooksMs;
    }
    return isWanted;
  },
  announceWork(name, isSlow) {
    if (isSolving) report({ kind: "solving", work: 0n });
    isSolving = false;
    work = name;
    return refusals.get(name) ?? (isStopped && isSlow ? Leave.stopped : Leave.granted);
  },
};

function giveUp(error: unknown): void {
  const message = error instanceof Error ? error.message : `it ended with status ${String(error)}`;
  report({ kind: "broken", work, isTooDeep: /call stack|recursion/i.test(message), message });
}

const server = new Server(host, solver, giveUp);

function obey(order: Order): void {
  switch (order.kind) {
    case "start":
      refusals = order.refusals;
      server.start(order.module, ["lsp"]).catch(giveUp);
      break;
    case "file":
      disk.write(order.path, order.text);
      break;
    case "message": {
      const content = bytesOf(order.json);
      server.feed(bytesOf(`Content-Length: ${content.length}\r\n\r\n`));
      server.feed(content);
      break;
    }
    case "stop":
      isStopped = true;
      server.wake();
      break;
    case "resume":
      isStopped = false;
      if (!order.forgets) break;
      solver.forgetFailure();
      refusals = new Map([...refusals].filter(([, leave]) => leave !== Leave.stopped));
  }
}

onmessage = ({ data }: MessageEvent<Envelope>) => {
  token = data.token;
  isWanted = false;
  nextLook = performance.now() + betweenLooksMs;
  report({ kind: "received" });
  data.orders.forEach(obey);
};
