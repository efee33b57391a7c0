import * as path from "node:path";

export interface Choices {
  /** The setting `cgt.server.path`, as the user and as the workspace have it. */
  user: string | undefined;
  workspace: string | undefined;
  trusted: boolean;
  folder: string | undefined;
  home: string;
  bundled: string;
}

/** The program to run. Nothing that an untrusted workspace says or holds can become it. */
export function chooseProgram({ user, workspace, trusted, folder, home, bundled }: Choices): string {
  const named = ((trusted ? workspace : undefined) ?? user ?? "").trim();
  if (named === "") return bundled;
  if (named.startsWith("~/")) return path.join(home, named.slice(2));
  if (path.isAbsolute(named) || path.basename(named) === named) return named;
  return trusted && folder !== undefined ? path.resolve(folder, named) : bundled;
}
