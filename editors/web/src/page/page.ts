import { mountPanel } from "../../../shared/panel";
import { editorSetup } from "../editor/setup";
import { byId } from "./dom";
import { Files, recall } from "./files";
import { linkPrefix } from "./link";
import { Problems } from "./problems";
import { Session } from "./session";
import { Settings } from "./settings";
import { Side } from "./side";
import { showStatus } from "./status";
import { firstPath, setUpToolbar, show } from "./toolbar";
import { openLink } from "./transfer";

/** Paths and texts, from build.mjs. */
declare const SAMPLES: [string, string][];

const files = new Files(new Map(SAMPLES));
const session = new Session(byId("editor"), files, new Settings());
session.extensions = editorSetup(session);

const side = new Side({
  openSample(path) {
    if (files.samples.has(path)) show(session, path);
    return files.samples.has(path);
  },
  tryExample(text) {
    const path = files.ownPaths().find((each) => files.read(each) === text) ?? files.freePath("example.cgt");
    files.write(path, text);
    show(session, path);
  },
});

const panel = mountPanel(byId("panel"), {
  request: (method, params, signal) => session.checker.request(method, params, signal),
  edit: (uri, edits) => {
    session.edit(uri, edits);
  },
});
function followCursor(): void {
  if (side.current === "game") panel.show({ uri: session.uri, ...session.over(session.view.state.selection.main) });
}
side.onShow = followCursor;
session.on("cursor", followCursor);
session.on("status", ({ pending }) => {
  if (pending === 0) followCursor();
});

new Problems(session, (code) => side.read("docs/diagnostics.md", code));
showStatus(session);
setUpToolbar(session);

async function followLink(): Promise<void> {
  const fragment = location.hash;
  if (!fragment.startsWith(linkPrefix)) return;
  // A reload then shows the user's work, and not the link again.
  history.replaceState(null, "", location.pathname + location.search);
  show(session, await openLink(files, fragment));
}
addEventListener("hashchange", () => void followLink());

const last = recall("cgt.open") ?? firstPath;
session.open(files.read(last) === undefined ? firstPath : last);
if (session.path === firstPath) {
  const game = session.view.state.doc.toString().indexOf("domineering(");
  session.view.dispatch({ selection: { anchor: Math.max(game, 0) } });
}
void session.checker.start();
void followLink();
