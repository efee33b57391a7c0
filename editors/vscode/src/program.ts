// Which program is the server, and how it is run. Nothing here needs VS Code, so it is tested without it.
import { posix, win32 } from "node:path";

export interface Choices {
  /** The setting `cgt.server.path`, as the user and as the workspace have it. */
  user: string | undefined;
  workspace: string | undefined;
  trusted: boolean;
  folder: string | undefined;
  home: string;
  bundled: string;
}

const pathsOf = (platform: string): typeof posix => (platform === "win32" ? win32 : posix);

/** A package holds either a native program or, to run on any system, the WebAssembly one. */
export function bundledProgram(extension: string, platform: string, exists: (path: string) => boolean): string {
  const path = pathsOf(platform);
  const portable = path.join(extension, "server", "wasm", "cgt.mjs");
  return exists(portable) ? portable : path.join(extension, "server", "bin", platform === "win32" ? "cgt.exe" : "cgt");
}

/** The program to run. Nothing that an untrusted workspace says or holds can become it. */
export function chooseProgram({ user, workspace, trusted, folder, home, bundled }: Choices, platform: string): string {
  const path = pathsOf(platform);
  // Windows copies a path with quotes around it.
  const named = ((trusted ? workspace : undefined) ?? user ?? "").trim().replace(/^"(.*)"$/, "$1");
  if (named === "") return bundled;
  if (named.startsWith("~/") || named.startsWith(`~${path.sep}`)) return path.join(home, named.slice(2));
  if (path.isAbsolute(named) || path.basename(named) === named) return named;
  return trusted && folder !== undefined ? path.resolve(folder, named) : bundled;
}

export interface Invocation {
  command: string;
  args: string[];
  env: NodeJS.ProcessEnv;
}

/** The WebAssembly server runs under the Node.js that runs the extension, which on the desktop is VS Code itself. */
export function invocationOf(program: string): Invocation {
  if (!program.endsWith(".mjs")) return { command: program, args: [], env: process.env };
  return { command: process.execPath, args: [program], env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } };
}
