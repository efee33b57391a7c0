import { fail, joinNames, type Methods } from "../host/host";

const regularFile = 0o100644;
const folder = 0o040755;

function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** The page's files, as the only disk that the checker has. A folder exists while it holds a file. */
export class Disk {
  private readonly files = new Map<string, { text: string; stamp: number }>();
  private clock = 0;

  write(path: string, text: string | undefined): void {
    if (text === undefined) this.files.delete(path);
    else this.files.set(path, { text, stamp: ++this.clock });
  }

  readonly methods: Methods = {
    status: (path) => this.status(normalised(path)),
    linkStatus: (path) => this.status(normalised(path)),
    realPath: (path) => {
      this.status(normalised(path));
      return `/${normalised(path)}`;
    },
    readLink: () => fail("EINVAL"),
    readFile: (path) => this.files.get(normalised(path))?.text ?? fail("ENOENT"),
    listFolder: (path) => joinNames(this.entries(normalised(path))),
    pathOfUri: (uri) => decodeURIComponent(new URL(uri).pathname),
    uriOfPath: (path) => `file://${path.split("/").map(encodeURIComponent).join("/")}`,
  };

  private entries(path: string): Set<string> {
    const prefix = path === "" ? "" : `${path}/`;
    const inside = [...this.files.keys()].filter((name) => name.startsWith(prefix));
    return new Set(inside.map((name) => name.slice(prefix.length).replace(/\/.*/s, "")));
  }

  private status(path: string): string {
    const file = this.files.get(path);
    if (file) return [regularFile, file.text.length, 1, file.stamp, file.stamp, 0].join(" ");
    return path === "" || this.entries(path).size > 0 ? [folder, 0, 1, 0, 0, 0].join(" ") : fail("ENOENT");
  }
}
