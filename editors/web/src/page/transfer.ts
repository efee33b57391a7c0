// Text that comes into the page or leaves it: files on the user's disk, and links.
import { askForText, confirm, tell } from "./dialogs";
import { element } from "./dom";
import { type Files, isValidPath, nameOf } from "./files";
import { type Bundle, bundleOf, fragmentOf, LinkError } from "./link";

const mostBytes = 4_000_000;

/** By the rule of the program: a byte-order mark, or else UTF-8, or else Windows-1252. */
function decode(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join();
  const encoding = mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    if (encoding !== "utf-8") throw error;
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

async function textOf(file: File, path: string): Promise<string> {
  if (file.size > mostBytes) throw new Error("it is larger than 4 MB");
  if (!isValidPath(path)) throw new Error("its name cannot be used");
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Error("it is not text, or is UTF-16 without a byte-order mark");
  return text.replace(/\r\n?/g, "\n");
}

/** Returns the path of the one to show: the one that imports most of the others. */
export async function openFiles(files: Files, chosen: File[]): Promise<string | undefined> {
  const opened: string[] = [];
  const problems: string[] = [];
  for (const file of chosen) {
    let path = file.webkitRelativePath || file.name;
    if (file.webkitRelativePath && !/\.(cgt|md|tex|sty)$/i.test(path)) continue;
    try {
      const text = await textOf(file, path);
      const differs = (files.read(path) ?? text) !== text;
      if (differs && !(await confirm(`There is already a different ${path}. Replace it? If not, both are kept.`, "Replace"))) {
        path = files.freePath(path);
      }
      files.write(path, text);
      opened.push(path);
    } catch (error) {
      problems.push(`${path} was not opened: ${(error as Error).message.replace(/\.$/, "")}.`);
    }
  }
  if (problems.length > 0) tell(problems.join(" "));
  else if (opened.length === 0 && chosen.length > 0) tell("That folder has no .cgt, .md or .tex file.");
  return opened.sort((a, b) => files.withImports(b).length - files.withImports(a).length)[0];
}

export function pickFiles(isFolder: boolean): Promise<File[]> {
  const input = element("input", { type: "file", multiple: true, webkitdirectory: isFolder });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve([...(input.files ?? [])]);
    };
    input.click();
  });
}

export function saveFile(path: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: nameOf(path) }).click();
  setTimeout(URL.revokeObjectURL.bind(URL), 60_000, href);
}

function explain(error: unknown): undefined {
  if (!(error instanceof LinkError)) throw error;
  tell(error.message);
  return undefined;
}

export async function shareLink(bundle: Bundle): Promise<void> {
  const fragment = await fragmentOf(bundle).catch(explain);
  if (!fragment) return;
  const link = new URL(fragment, location.href).href;
  const title = `This link holds the text${bundle.length > 1 ? ", and its imports" : ""}`;
  if ((await askForText(title, link, "Copy", true)) === undefined) return;
  try {
    await navigator.clipboard.writeText(link);
    tell("The link is copied.");
  } catch {
    tell("This browser would not copy the link. Choose Link again, and copy it from the box.");
  }
}

/** Puts a link's files in a folder where they replace nothing. Returns the path of the one to show. */
export async function openLink(files: Files, fragment: string): Promise<string | undefined> {
  const bundle = await bundleOf(fragment).catch(explain);
  if (!bundle) return undefined;
  const texts = new Map(bundle.map(([path, text]) => [path, text.replace(/\r\n?/g, "\n")]));
  const suits = (folder: string): boolean =>
    [...texts].every(([path, text]) => files.read(folder + path) === text) ||
    !files.ownPaths().some((path) => path.startsWith(folder));
  let folder = "link/";
  for (let count = 2; !suits(folder); ++count) folder = `link-${count}/`;
  for (const [path, text] of texts) files.write(folder + path, text);
  tell(`The link's text is in the folder ${folder.slice(0, -1)}. Your own files are as they were.`);
  return folder + (bundle[0]?.[0] ?? "");
}
