import { format, goToDefinition, offerActions, renameSymbol } from "../editor/commands";
import { askForText, choose, confirm, tell } from "./dialogs";
import { byId, element } from "./dom";
import { isValidPath } from "./files";
import type { Session } from "./session";
import { openFiles, pickFiles, saveFile, shareLink } from "./transfer";

export const firstPath = "welcome.cgt";

function listFiles({ files, path }: Session): void {
  const group = (label: string, paths: string[]): HTMLElement =>
    element("optgroup", { label, hidden: paths.length === 0 }, ...paths.map((each) => new Option(each, each, false, each === path)));
  byId("files").replaceChildren(group("Your files", files.ownPaths()), group("Samples", [...files.samples.keys()]));
  document.title = `${path} · cgt`;
}

async function askForPath({ files }: Session, title: string, proposed: string, verb: string): Promise<string | undefined> {
  const typed = await askForText(title, proposed, verb);
  if (!typed) return undefined;
  const path = /\.[a-z]+$/i.test(typed) ? typed : `${typed}.cgt`;
  const clashes = (other: string): boolean => `${other}/`.startsWith(`${path}/`) || path.startsWith(`${other}/`);
  if (!isValidPath(path)) tell(`${path} cannot be the name of a file.`);
  else if (files.allPaths().some(clashes)) tell(`The name ${path} is taken.`);
  else return path;
  return undefined;
}

export function show(session: Session, path: string | undefined): void {
  if (path === undefined) return;
  session.open(path);
  session.view.focus();
}

async function create(session: Session): Promise<void> {
  const path = await askForPath(session, "A new file", session.files.freePath("notes.cgt"), "Create");
  if (path) session.files.write(path, "");
  show(session, path);
}

async function rename(session: Session): Promise<void> {
  const { files, path: old } = session;
  const path = await askForPath(session, "A new name", old, "Rename");
  if (!path) return;
  files.write(path, session.view.state.doc.toString());
  show(session, path);
  if (!files.unstored.has(path)) files.write(old, undefined);
}

async function remove(session: Session): Promise<void> {
  const { files, path } = session;
  const isSample = files.samples.has(path);
  if (!(await confirm(isSample ? `Lose your changes to ${path}?` : `Delete ${path}?`, isSample ? "Put it back" : "Delete"))) return;
  if (!isSample) show(session, files.ownPaths().find((other) => other !== path) ?? firstPath);
  files.write(path, undefined);
}

export function setUpToolbar(session: Session): void {
  const { files } = session;
  const take = async (chosen: File[]): Promise<void> => {
    show(session, await openFiles(files, chosen));
  };
  const open = async (): Promise<void> => take(await pickFiles(false));
  const save = (): void => {
    saveFile(session.path, session.view.state.doc.toString());
  };
  const more = async (): Promise<void> => {
    const chosen = await choose("More", [
      { title: "Open a folder", run: async () => take(await pickFiles(true)) },
      { title: "Rename this file", run: rename },
      { title: files.samples.has(session.path) ? "Put this sample back as it was" : "Delete this file", run: remove },
      { title: "Format (Shift+Alt+F)", run: format },
      { title: "Go to the definition (F12)", run: goToDefinition },
      { title: "Rename the name at the cursor (F2)", run: renameSymbol },
    ]);
    await chosen?.run(session);
  };
  const commands = {
    new: () => create(session),
    open,
    save,
    link: () => shareLink(files.withImports(session.path)),
    actions: () => offerActions(session),
    more,
  };
  for (const [id, command] of Object.entries(commands)) byId(id).onclick = () => void command();

  const list = byId("files") as HTMLSelectElement;
  list.onchange = () => {
    session.open(list.value);
  };
  session.on("files", () => {
    listFiles(session);
  });

  addEventListener("keydown", (event) => {
    const command = { s: save, o: open }[event.key];
    if (!command || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    void command();
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void take([...event.dataTransfer.files]);
  });
  addEventListener("beforeunload", (event) => {
    if (files.unstored.size > 0) event.preventDefault();
  });
}
