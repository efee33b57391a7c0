// Text goes into the page only as text nodes and attributes, and pictures only as images, which run nothing.

export type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...present(children));
  return made;
}

function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== undefined);
}

/** A button that is not enabled keeps the focus, which a `disabled` one would lose. See Redrawn for its key. */
export function button(key: string, action: (() => void) | false, ...children: Child[]): HTMLButtonElement {
  const made = element("button", { type: "button", "data-key": key }, ...children);
  if (action) made.addEventListener("click", action);
  else made.setAttribute("aria-disabled", "true");
  return made;
}

export function picture(svg: string, description: string): HTMLImageElement {
  return element("img", { alt: description, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

export function fill(parent: HTMLElement, ...children: Child[]): void {
  parent.replaceChildren(...present(children));
}

/** Keeps the focus across redrawing, on the element with the same `data-key`. While there is none, `rest` has it. */
export class Redrawn {
  private key: string | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly rest: HTMLElement,
  ) {
    rest.tabIndex = -1;
  }

  redraw(draw: () => void): void {
    const active = document.activeElement;
    const hadFocus = document.hasFocus() && active instanceof HTMLElement && this.root.contains(active);
    if (hadFocus && active !== this.rest) this.key = active.dataset.key;
    draw();
    if (!hadFocus || (active.isConnected && active !== this.rest)) return;
    const keyed = [...this.root.querySelectorAll<HTMLElement>("[data-key]")];
    (keyed.find((each) => each.dataset.key === this.key) ?? this.rest).focus({ preventScroll: true });
  }
}
