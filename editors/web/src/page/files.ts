// The user's files, kept in the browser's storage. The samples lie beneath them: editing one makes a copy that hides it.

const prefix = "cgt.file:";

/** Storage may be forbidden, or full. */
export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function isValidPath(path: string): boolean {
  const isValidName = (name: string): boolean => name !== "" && name !== "." && name !== "..";
  return path.length <= 200 && !/[\p{Cc}\p{Cs}\\]/u.test(path) && path.split("/").every(isValidName);
}

export const uriOf = (path: string): string => `file:///${path.split("/").map(encodeURIComponent).join("/")}`;
export const pathOf = (uri: string): string => decodeURIComponent(new URL(uri).pathname.slice(1));
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** The path that `relative` names, from the file `from`. */
export function resolve(from: string, relative: string): string {
  return pathOf(new URL(relative.split("/").map(encodeURIComponent).join("/"), uriOf(from)).href);
}

export class Files {
  private readonly own = new Map<string, string>();
  /** Those whose latest text the browser would not store. */
  readonly unstored = new Set<string>();
  onChange: (path: string, isFromAnotherTab: boolean) => void = () => undefined;

  constructor(readonly samples: ReadonlyMap<string, string>) {
    for (const key of storedKeys()) {
      if (key.startsWith(prefix)) this.own.set(key.slice(prefix.length), recall(key) ?? "");
    }
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(prefix)) this.set(key.slice(prefix.length), newValue ?? undefined, true);
    });
  }

  read(path: string): string | undefined {
    return this.own.get(path) ?? this.samples.get(path);
  }

  /** Without text, it deletes the file, or puts the sample back. */
  write(path: string, text: string | undefined): void {
    const kept = text === this.samples.get(path) ? undefined : text;
    if (remember(prefix + path, kept) || kept === undefined) this.unstored.delete(path);
    else this.unstored.add(path);
    this.set(path, kept, false);
  }

  ownPaths(): string[] {
    return [...this.own.keys()].filter((path) => !this.samples.has(path)).sort();
  }

  allPaths(): string[] {
    return [...this.ownPaths(), ...this.samples.keys()];
  }

  /** `notes.cgt`, or else `notes-2.cgt`, and so on. */
  freePath(path: string): string {
    let free = path;
    for (let count = 2; this.read(free) !== undefined; ++count) free = path.replace(/(\.[^./]*)?$/, `-${count}$1`);
    return free;
  }

  /** The file, and all that it imports. */
  withImports(path: string): [string, string][] {
    const found = new Map([[path, this.read(path) ?? ""]]);
    for (const [importer, text] of found) {
      for (const [, name = ""] of text.matchAll(/\bimport\s*["“]([^"”\n]+)/gu)) {
        const imported = isValidPath(name.replace(/^(\.{0,2}\/)+/, "")) ? resolve(importer, name) : "";
        const content = this.read(imported);
        if (content !== undefined) found.set(imported, content);
      }
    }
    return [...found];
  }

  private set(path: string, text: string | undefined, isFromAnotherTab: boolean): void {
    if (text === undefined) this.own.delete(path);
    else this.own.set(path, text);
    this.onChange(path, isFromAnotherTab);
  }
}
