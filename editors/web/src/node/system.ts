// The real files, streams and environment.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import * as path from "node:path";
import { isatty } from "node:tty";
import { fileURLToPath, pathToFileURL } from "node:url";
import { fail, joinNames, type Methods, textOf } from "../host/host";

// The program knows only POSIX paths, so to it `C:\notes` is `/C:/notes`.
const isWindows = process.platform === "win32";
const outer = (name: string): string => (isWindows ? name.replace(/^\/([a-z]:)(\/|$)/i, "$1/") : name);
export const inner = (name: string): string =>
  isWindows ? name.replaceAll("\\", "/").replace(/^[a-z]:/i, (drive) => `/${drive.toUpperCase()}`) : name;

function fields({ mode, size, dev, ino, mtimeNs }: fs.BigIntStats): string {
  const second = 1_000_000_000n;
  return [mode, size, dev, ino, mtimeNs / second, mtimeNs % second].join(" ");
}

/** A standard stream may have been left non-blocking by whoever shares it. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function replaceFile(target: string, bytes: Uint8Array): void {
  const old = fs.statSync(target, { throwIfNoEntry: false });
  if (old) fs.accessSync(target, fs.constants.W_OK);
  if (old && (!old.isFile() || old.nlink > 1)) {
    fs.writeFileSync(target, bytes);
    return;
  }
  const draft = path.join(path.dirname(target), `.cgt-${randomUUID()}`);
  try {
    fs.writeFileSync(draft, bytes, { flag: "wx", flush: true, mode: old?.mode });
    if (old) fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export function systemMethods(programFolder: string, columns: number): Methods {
  return {
    status: (name) => fields(fs.statSync(outer(name), { bigint: true })),
    linkStatus: (name) => fields(fs.lstatSync(outer(name), { bigint: true })),
    realPath: (name) => inner(fs.realpathSync.native(outer(name))),
    readLink: (name) => inner(fs.readlinkSync(outer(name))),
    listFolder: (name) => joinNames(fs.readdirSync(outer(name))),
    makeFolder: (name, mode) => {
      fs.mkdirSync(outer(name), { mode: Number(textOf(mode)) });
      return undefined;
    },
    readFile: (name, most) => {
      const status = fs.statSync(outer(name));
      if (!status.isFile()) fail("ENOTSUP");
      return status.size > Number(textOf(most)) ? fail("EFBIG") : fs.readFileSync(outer(name));
    },
    replaceFile: (name, bytes) => {
      replaceFile(outer(name), bytes);
      return undefined;
    },
    pathOfUri: (uri) => {
      try {
        return inner(fileURLToPath(uri));
      } catch {
        return fail("EINVAL");
      }
    },
    uriOfPath: (name) =>
      name.startsWith("/") ? pathToFileURL(outer(name)).href : name.split("/").map(encodeURIComponent).join("/"),

    read: (stream) => {
      const block = new Uint8Array(1 << 16);
      return block.subarray(0, patiently(() => fs.readSync(Number(stream), block)));
    },
    write: (stream, bytes) => {
      for (let done = 0; done < bytes.length; ) done += patiently(() => fs.writeSync(Number(stream), bytes, done));
      return undefined;
    },
    columns: (stream) => (isatty(Number(stream)) ? String(columns) : fail("ENOTTY")),

    environment: (name) => process.env[name],
    programFolder: () => inner(programFolder),
    isRunning: (id) => {
      try {
        process.kill(Number(id), 0);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EPERM") throw error;
      }
      return undefined;
    },
  };
}
