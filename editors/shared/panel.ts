// The side panel of VS Code and of the web editor: what is under the cursor, and the explorer. panel.css styles it.
import { element, fill, Redrawn } from "./dom";
import { Explorer } from "./explorer";
import type { Host, Place } from "./host";
import { drawInspection } from "./inspection";
import type { Inspection } from "./protocol";
import type { Saved } from "./session";

export type { Host, Place };

const settleMs = 120;

export interface Panel {
  /** To be called when the cursor moves, when checking ends, and when the theme changes. */
  show(place: Place | null): void;
  dispose(): void;
}

class MountedPanel implements Panel {
  private readonly atCursor = element("section", { "aria-label": "At the cursor" });
  private readonly element = element("div", { class: "cgt-panel" }, this.atCursor);
  private readonly focus = new Redrawn(this.atCursor, this.atCursor);
  private explorer: Explorer | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private request = new AbortController();
  private shown = "";

  constructor(
    root: HTMLElement,
    private readonly host: Host,
    saved: Saved | undefined,
  ) {
    root.append(this.element);
    this.draw(null, "");
    if (saved) this.open(saved);
  }

  show(place: Place | null): void {
    this.cancel();
    this.timer = setTimeout(() => void this.update(place), settleMs);
  }

  dispose(): void {
    this.cancel();
    this.explorer?.dispose();
    this.element.remove();
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.request.abort();
  }

  private async update(place: Place | null): Promise<void> {
    this.request = new AbortController();
    const { signal } = this.request;
    this.explorer?.recheck();
    if (!place) {
      this.draw(null, "");
      return;
    }
    const params = { textDocument: { uri: place.uri }, range: place.range };
    // A request fails when it is cancelled or the server stops. What was shown may no longer be true.
    const inspection = await this.host.request("cgt/inspect", params, signal).catch(() => null);
    if (!signal.aborted) this.draw(inspection as Inspection | null, place.uri);
  }

  private draw(inspection: Inspection | null, uri: string): void {
    const shown = JSON.stringify([inspection, uri]);
    if (shown === this.shown) return;
    this.shown = shown;
    const children = drawInspection(inspection, (opening) => {
      const { answers, marks } = this.explorer?.saved ?? { answers: true, marks: false };
      this.open({ uri, opening, line: [], turn: "Left", answers, marks }).takeFocus();
    });
    this.focus.redraw(() => {
      fill(this.atCursor, ...children);
    });
  }

  private open(saved: Saved): Explorer {
    this.explorer?.dispose();
    this.explorer = new Explorer(this.host, saved, () => {
      this.explorer?.dispose();
      this.explorer = undefined;
      this.host.remember?.(undefined);
      this.atCursor.focus();
    });
    this.element.prepend(this.explorer.element);
    return this.explorer;
  }
}

/** `saved` is what the host was last told to remember. */
export function mountPanel(root: HTMLElement, host: Host, saved?: unknown): Panel {
  return new MountedPanel(root, host, saved as Saved | undefined);
}
