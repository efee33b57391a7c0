// The tabs beside the editor, and the two that show pages: the course and the manual.
import { button, byId, element } from "./dom";
import { resolve } from "./files";

export type Tab = "game" | "course" | "manual" | "settings";
const tabs: Tab[] = ["game", "course", "manual", "settings"];

export interface Reader {
  /** False if there is no such file. */
  openSample(path: string): boolean;
  tryExample(text: string): void;
}

export class Side {
  current: Tab = "game";
  onShow: () => void = () => undefined;
  /** The project's Markdown as HTML, by path. It was made by build.mjs, and holds nothing of the user's. */
  private pages: Promise<Partial<Record<string, string>>> | undefined;

  constructor(private readonly reader: Reader) {
    for (const [index, tab] of tabs.entries()) {
      byId(`tab-${tab}`).onclick = () => {
        this.show(tab);
      };
      byId(`tab-${tab}`).onkeydown = ({ key }) => {
        const next = key === "ArrowRight" ? tabs[(index + 1) % tabs.length] : key === "ArrowLeft" ? tabs.at(index - 1) : undefined;
        if (!next) return;
        this.show(next);
        byId(`tab-${next}`).focus();
      };
    }
  }

  show(tab: Tab): void {
    this.select(tab);
    if (byId(tab).hasChildNodes()) return;
    if (tab === "course") void this.read("samples/README.md");
    if (tab === "manual") void this.read("README.md");
  }

  async read(path: string, anchor = ""): Promise<void> {
    const [tab, home] = path.startsWith("samples/") ? (["course", "samples/README.md"] as const) : (["manual", "README.md"] as const);
    const pane = byId(tab);
    const hadFocus = pane.contains(document.activeElement);
    this.select(tab);
    const article = element("article");
    try {
      this.pages ??= fetch("manual.json").then((response) => response.json() as Promise<Record<string, string>>);
      article.innerHTML = (await this.pages)[path] ?? "<p>That page is not a part of this site.</p>";
    } catch {
      this.pages = undefined;
      article.append("The manual could not be fetched. ", button("Try again", () => this.read(path, anchor)));
    }
    this.enliven(article, path);
    pane.replaceChildren(path === home ? "" : button("← Contents", () => this.read(home)), article);
    const target = [...article.querySelectorAll<HTMLElement>("[data-anchor]")].find((each) => each.dataset.anchor === anchor);
    pane.scrollTop = 0;
    target?.classList.add("target");
    target?.scrollIntoView({ block: "center" });
    if (hadFocus || target) pane.focus({ preventScroll: true });
  }

  private select(tab: Tab): void {
    this.current = tab;
    for (const each of tabs) {
      byId(each).hidden = each !== tab;
      Object.assign(byId(`tab-${each}`), { ariaSelected: String(each === tab), tabIndex: each === tab ? 0 : -1 });
    }
    this.onShow();
  }

  private enliven(article: HTMLElement, path: string): void {
    for (const link of article.querySelectorAll("a")) {
      const [address = "", anchor] = (link.getAttribute("href") ?? "").split("#");
      if (/^[a-z]+:/.test(address)) {
        Object.assign(link, { target: "_blank", rel: "noreferrer" });
        continue;
      }
      link.onclick = () => {
        const target = address ? resolve(path, address.replace(/\/$/, "/README.md")) : path;
        if (!this.reader.openSample(target)) void this.read(target, anchor);
        return false;
      };
    }
    for (const code of article.querySelectorAll("code.language-cgt")) {
      const tryIt = (): void => {
        this.reader.tryExample(code.textContent);
      };
      code.parentElement?.after(button("Try this", tryIt, "try"));
    }
  }
}
