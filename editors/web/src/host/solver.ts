// Z3, from the package z3-solver, in the guise of the child process that the prover expects.
//
// It runs on the checker's own thread and starts no other, so a page needs no cross-origin isolation. A query cannot
// be interrupted, but the prover bounds the work of each.
import { fail, type Methods, textOf } from "./host";

export interface Z3 {
  ccall(name: string, result: "string" | null, kinds: string[], values: (number | string)[]): string;
  _Z3_mk_config(): number;
  _Z3_del_config(config: number): void;
  _Z3_mk_context(config: number): number;
  _Z3_del_context(context: number): void;
  _set_noop_error_handler(context: number): void;
}
export type InitZ3 = (options: object) => Promise<Z3>;

// Z3 would follow an `unknown` with tactics that have timers, and each timer is a thread.
const withoutTimers = "combined_solver.solver2_unknown=0";

interface Child {
  context: number;
  said: string;
}

export class Solver {
  /** Whether the prover has found Z3 still loading since this was last cleared. It must then give way. */
  isAwaited = false;
  private z3: Z3 | "failed" | undefined;
  private loading: Promise<void> | undefined;
  private readonly children = new Map<string, Child>();
  private started = 0;

  constructor(private readonly fetchZ3: () => Promise<Z3>) {}

  load(): Promise<void> {
    return (this.loading ??= this.fetchZ3().then(
      (z3) => void (this.z3 = z3),
      () => void (this.z3 = "failed"),
    ));
  }

  get isReady(): boolean {
    return typeof this.z3 === "object";
  }

  /** After a failure to load, the next proof tries again. */
  forgetFailure(): void {
    if (this.z3 === "failed") this.discard();
  }

  readonly methods: Methods = {
    findProgram: (name) => (name === "z3" && this.z3 !== "failed" ? name : fail("ENOENT")),
    startChild: (_path, list) => {
      const id = String(++this.started);
      void this.load();
      if (typeof this.z3 === "object") this.children.set(id, this.start(this.z3, textOf(list).split("\0")));
      return id;
    },
    tellChild: (id, commands) => {
      const child = this.children.get(id);
      if (child) child.said += this.evaluate(child.context, textOf(commands));
      return undefined;
    },
    hearChild: (id) => {
      const child = this.children.get(id);
      if (!child) {
        this.isAwaited = true;
        return "";
      }
      const { said } = child;
      child.said = "";
      return said || fail("EPIPE");
    },
    endChild: (id) => {
      const child = this.children.get(id);
      if (child && typeof this.z3 === "object") this.z3._Z3_del_context(child.context);
      this.children.delete(id);
      return undefined;
    },
  };

  private start(z3: Z3, args: string[]): Child {
    for (const argument of [withoutTimers, ...args]) {
      const setting = argument.replace(/^-memory:/, "memory_max_size=").split("=");
      if (setting.length === 2) z3.ccall("Z3_global_param_set", null, ["string", "string"], setting);
    }
    const config = z3._Z3_mk_config();
    const context = z3._Z3_mk_context(config);
    z3._Z3_del_config(config);
    z3._set_noop_error_handler(context);
    return { context, said: "" };
  }

  private evaluate(context: number, commands: string): string {
    if (typeof this.z3 !== "object") return fail("EPIPE");
    try {
      return this.z3.ccall("Z3_eval_smtlib2_string", "string", ["number", "string"], [context, commands]);
    } catch {
      // It has aborted, or overflowed the stack, and nothing in its memory can be trusted.
      this.discard();
      return fail("EPIPE");
    }
  }

  private discard(): void {
    this.z3 = this.loading = undefined;
    this.children.clear();
  }
}
