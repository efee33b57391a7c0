import { fail, type Host } from "./host";
import { Program } from "./program";
import type { Solver } from "./solver";

const whileSolverLoadsMs = 50;

/** Gives `cgt lsp` its input, and a turn whenever it has something to do. */
export class Server {
  private input: Uint8Array[] = [];
  private hasInputEnded = false;
  private program: Program | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isTurnPosted = false;
  /** Unlike a timer, it adds no delay, and still lets waiting input in first. */
  private readonly channel = new MessageChannel();

  constructor(
    private readonly host: Host,
    private readonly solver: Solver,
    /** With the exit status, or with what broke the program. */
    private readonly onEnd: (end: number | Error) => void,
  ) {}

  /** Runs the program. With any command but `lsp` it ends at once. */
  async start(module: WebAssembly.Module, args: string[]): Promise<void> {
    const { host, solver } = this;
    const program = await Program.load(module, args, {
      methods: { ...solver.methods, ...host.methods, takeInput: () => this.takeInput() },
      wantsThread: () => solver.isAwaited || host.wantsThread(),
      announceWork: (name, isSlow) => host.announceWork(name, isSlow),
    });
    this.program = program;
    this.channel.port1.onmessage = () => {
      this.isTurnPosted = false;
      this.run(() => program.turn());
    };
    this.run(() => {
      program.start();
      return 0;
    });
  }

  /** Null is the end of the input. */
  feed(bytes: Uint8Array | null): void {
    if (bytes) this.input.push(bytes);
    else this.hasInputEnded = true;
    this.wake();
  }

  wake(): void {
    if (this.isTurnPosted || !this.program) return;
    clearTimeout(this.timer);
    this.isTurnPosted = true;
    this.channel.port2.postMessage(null);
  }

  private takeInput(): Uint8Array | undefined {
    return this.input.shift() ?? (this.hasInputEnded ? fail("EPIPE") : undefined);
  }

  private run(step: () => number): void {
    if (!this.program) return;
    let end: number | Error | undefined;
    let delay = 0;
    this.solver.isAwaited = false;
    try {
      delay = step();
      end = this.program.status;
    } catch (error) {
      end = error instanceof Error ? error : new Error(String(error));
    }
    if (end === undefined) {
      this.schedule(delay);
    } else {
      this.program = undefined;
      this.onEnd(end);
    }
  }

  private schedule(delay: number): void {
    const wait = this.solver.isAwaited ? whileSolverLoadsMs : delay;
    clearTimeout(this.timer);
    if (wait <= 0) this.wake();
    else this.timer = setTimeout(this.wake.bind(this), wait);
  }
}
