import { button, byId, element } from "./dom";

/** Shows a line above the editor, until it is dismissed or replaced. */
export function tell(message: string): void {
  byId("notice").replaceChildren(element("span", {}, message), button("Dismiss", hush));
}

export function hush(): void {
  byId("notice").replaceChildren();
}

/** The label of the button that was pressed, or "" for none. */
function show(title: string, content: Node[], choices: string[], className = ""): Promise<string> {
  const buttons = choices.map((label, index) => element("button", { value: String(index) }, label));
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", { id: "dialog-title" }, title),
    ...content,
    element("div", { className: `choices ${className}` }, ...buttons, element("button", { value: "none" }, "Close")),
  );
  const dialog = element("dialog", {}, form);
  dialog.setAttribute("aria-labelledby", "dialog-title");
  dialog.onkeydown = ({ key, target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const next = key === "ArrowDown" ? target.nextElementSibling : key === "ArrowUp" ? target.previousElementSibling : null;
    if (next instanceof HTMLElement) next.focus();
  };
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

export async function choose<Choice extends { title: string }>(title: string, choices: Choice[]): Promise<Choice | undefined> {
  const pressed = await show(title, [], choices.map((choice) => choice.title), "menu");
  return choices[Number.parseInt(pressed)];
}

export async function confirm(question: string, verb: string): Promise<boolean> {
  return (await show(question, [], [verb])) === "0";
}

export async function askForText(title: string, value: string, verb: string, readOnly = false): Promise<string | undefined> {
  const input = element("input", { value, readOnly, ariaLabel: title, spellcheck: false, autocapitalize: "off" });
  const pressed = show(title, [input], [verb]);
  input.select();
  return (await pressed) === "0" ? input.value.trim() : undefined;
}
