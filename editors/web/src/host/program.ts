import { bytesOf, type Host, joinNames, textOf } from "./host";

/** WASI's numbers, which Emscripten's C library uses. */
const errnos: Partial<Record<string, number>> = {
  EACCES: 2, EBADF: 8, EBUSY: 10, EEXIST: 20, EFBIG: 22, EINVAL: 28, EISDIR: 31, ELOOP: 32, ENAMETOOLONG: 37, ENOENT: 44,
  ENOSPC: 51, ENOSYS: 52, ENOTDIR: 54, ENOTSUP: 58, ENOTTY: 59, EPERM: 63, EPIPE: 64, EROFS: 69,
};
const inputOutputError = 29;
const notImplemented = 52;

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  turn(): number;
}

/** One run of cgt.wasm. Whatever its methods throw has left it broken: an overflow of the host's stack, say. */
export class Program {
  /** Set once it has ended. */
  status: number | undefined;
  private isLeaving = false;
  private answer: Uint8Array = new Uint8Array();
  private exports!: Exports;

  private constructor(
    private readonly args: string[],
    private readonly host: Host,
  ) {}

  static async load(module: WebAssembly.Module, args: string[], host: Host): Promise<Program> {
    const program = new Program(["cgt", ...args], host);
    const known = program.imports();
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    // The C library names more calls than cgt ever makes.
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      (imports[group] ??= {})[name] = known[name] ?? (() => (group === "env" ? -notImplemented : notImplemented));
    }
    program.exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
    return program;
  }

  /** Runs `main` to its end or, for a server, until it is ready to take turns. */
  start(): void {
    this.enter(() => {
      this.exports._start();
    });
  }

  /** Does a share of a server's work. Returns the milliseconds until there is more. */
  turn(): number {
    return this.enter(() => this.exports.turn()) ?? 0;
  }

  private enter<Result>(call: () => Result): Result | undefined {
    try {
      return call();
    } catch (error) {
      // The program leaves by a trap, having said so.
      if (!this.isLeaving) throw error;
      return undefined;
    } finally {
      this.isLeaving = false;
    }
  }

  private bytes(start: number, size?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, start, size);
  }

  private get view(): DataView {
    return new DataView(this.exports.memory.buffer);
  }

  private ask(method: string, first: string, second: Uint8Array): number {
    if (method === "exit") this.status = Number(first);
    if (method === "exit" || method === "takeTurns") {
      this.isLeaving = true;
      return 0;
    }
    const answerer = this.host.methods[method];
    if (!answerer) return -notImplemented;
    try {
      const answer = answerer(first, second) ?? "";
      this.answer = typeof answer === "string" ? bytesOf(answer) : answer;
      return this.answer.length;
    } catch (error) {
      const { code } = error as { code?: unknown };
      if (typeof code !== "string") throw error;
      return -(errnos[code] ?? inputOutputError);
    }
  }

  private imports(): Partial<WebAssembly.ModuleImports> {
    const argumentBytes = bytesOf(joinNames(this.args));
    const giveSizes = (count: number, size: number) => (countAt: number, sizeAt: number) => {
      this.view.setUint32(countAt, count, true);
      this.view.setUint32(sizeAt, size, true);
      return 0;
    };
    return {
      ask: (method: number, methodSize: number, first: number, firstSize: number, second: number, secondSize: number) =>
        this.ask(textOf(this.bytes(method, methodSize)), textOf(this.bytes(first, firstSize)), this.bytes(second, secondSize)),
      copyAnswer: (to: number) => {
        this.bytes(to).set(this.answer);
      },
      wantsThread: () => this.host.wantsThread(),
      announceWork: (name: bigint, isSlow: number) => this.host.announceWork(name, isSlow !== 0),

      args_sizes_get: giveSizes(this.args.length, argumentBytes.length),
      args_get: (pointers: number, start: number) => {
        this.bytes(start).set(argumentBytes);
        let next = start;
        for (const [index, argument] of this.args.entries()) {
          this.view.setUint32(pointers + 4 * index, next, true);
          next += bytesOf(argument).length + 1;
        }
        return 0;
      },
      environ_sizes_get: giveSizes(0, 0),
      environ_get: () => 0,
      clock_time_get: (_clock: number, _precision: bigint, to: number) => {
        this.view.setBigUint64(to, BigInt(Math.round((performance.now() + 1000) * 1e6)), true);
        return 0;
      },
      proc_exit: (status: number) => {
        throw new Error(`cgt aborted with status ${status}`);
      },
      emscripten_notify_memory_growth: () => undefined,
    };
  }
}
