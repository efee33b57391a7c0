import { summarise } from "../../../shared/status";
import { byId } from "./dom";
import type { Session } from "./session";

/** The line under the editor, and its Stop button. */
export function showStatus(session: Session): void {
  const line = byId("status");
  const stop = byId("stop");
  const show = (state: string, words: string): void => {
    line.dataset.state = state;
    if (line.textContent !== words) line.textContent = words;
  };
  let hasFailed = false;
  session.on("text", () => {
    line.dataset.state = "pending";
    if (hasFailed) line.textContent = "Checking";
    hasFailed = false;
  });
  session.on("status", (status) => {
    const { icon, words } = summarise(status);
    show(status.pending > 0 ? "pending" : icon, words.replace(/^cgt: /, ""));
    if (status.pending === 0 && document.activeElement === stop) session.view.focus();
    stop.hidden = status.pending === 0;
  });
  session.on("solver", (isLoading) => {
    byId("solver").hidden = !isLoading;
  });
  session.on("failure", (reason) => {
    hasFailed = true;
    show("error", `${reason} Nothing is checked; an edit will try again.`);
    stop.hidden = true;
  });
  stop.onclick = () => {
    session.checker.stop();
  };
}
