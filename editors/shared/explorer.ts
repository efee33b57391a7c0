// The explorer: a game to play against cgt, or to walk through.
import { button, type Child, element, fill, Redrawn } from "./dom";
import type { Host } from "./host";
import type { Player, Scene } from "./protocol";
import { type Saved, Session } from "./session";
import { Table } from "./table";
import { opponent, type Visit } from "./variations";

const typingPauseMs = 300;

function checkbox(label: string, isChecked: boolean, change: (isChecked: boolean) => void): HTMLElement {
  const box = element("input", { type: "checkbox" });
  box.checked = isChecked;
  box.addEventListener("change", () => {
    change(box.checked);
  });
  return element("label", {}, box, label);
}

function statusWords({ error, stage, scene }: Session): string {
  if (error !== "") return `This cannot be played: ${error}`;
  if (!scene) return "Finding the moves…";
  const { turn, line, misere } = scene;
  if (stage === "answer") return `cgt is choosing ${turn}'s move…`;
  const last = line.at(-1);
  const before = last ? `${last.player} moved to ${last.text}. ` : "";
  if (scene.moveCount > 0) return `${before}${turn} to move.`;
  return `${before}${turn} has no move, and ${misere ? "wins, under misère play" : `loses. ${opponent(turn)} wins`}.`;
}

export class Explorer {
  readonly element = element("section", { class: "cgt-explorer", "aria-label": "Explorer" });

  private readonly session: Session;
  private readonly table: Table;
  private readonly field = element("input", { "aria-label": "Game", spellcheck: "false", autocapitalize: "off" });
  // These stay in the page, so that typing goes on and a screen reader follows the status.
  private readonly status = element("p", { role: "status" });
  private readonly controls = element("div", { class: "cgt-controls" });
  private readonly body = element("div", {});
  private readonly focus = new Redrawn(this.element, this.status);
  private typing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Host,
    saved: Saved,
    close: () => void,
  ) {
    const redraw = (): void => {
      this.redraw();
    };
    const session = new Session(host, saved, redraw);
    this.session = session;
    this.table = new Table(session, redraw);
    this.field.addEventListener("input", () => {
      clearTimeout(this.typing);
      this.typing = setTimeout(() => {
        this.typing = undefined;
        session.setGame(this.field.value);
      }, typingPauseMs);
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.table.clearChoice()) redraw();
    });
    const options = element(
      "div",
      { class: "cgt-controls" },
      checkbox("cgt answers", session.answers, (isOn) => {
        session.answers = isOn;
        redraw();
      }),
      checkbox("Mark winning moves", session.marks, (isOn) => {
        session.setMarks(isOn);
      }),
    );
    const heading = element("header", {}, element("h2", {}, "Explorer"), button("close", close, "Close"));
    this.element.append(heading, this.field, this.controls, options, this.status, this.body);
    session.refresh();
  }

  get saved(): Saved {
    return this.session.saved;
  }

  takeFocus(): void {
    this.status.focus();
    this.element.scrollIntoView({ block: "start" });
  }

  recheck(): void {
    this.session.recheck();
  }

  dispose(): void {
    clearTimeout(this.typing);
    this.session.dispose();
    this.element.remove();
  }

  private redraw(): void {
    const { session } = this;
    this.host.remember?.(session.saved);
    if (this.typing === undefined && this.field.value !== session.opening.game) this.field.value = session.opening.game;
    this.element.setAttribute("aria-busy", String(session.stage !== "nothing"));
    const words = statusWords(session);
    if (this.status.textContent !== words) this.status.textContent = words;
    this.status.className = session.error !== "" ? "cgt-loses" : "";
    this.focus.redraw(() => {
      fill(this.controls, ...this.drawControls());
      fill(this.body, ...(session.scene && session.error === "" ? this.drawScene(session.scene) : []));
    });
  }

  private drawControls(): Child[] {
    const { session, table } = this;
    const turnButton = (player: Player): HTMLElement => {
      const made = button(player, session.setTurn.bind(session, player), `${player} to move`);
      made.className = `cgt-by-${player}`;
      made.setAttribute("aria-pressed", String(session.turn === player));
      return made;
    };
    const hasBoard = session.scene?.parts.some((part) => part.board) ?? false;
    table.isEditing &&= hasBoard;
    const toggleEditing = (): void => {
      table.isEditing = !table.isEditing;
      table.clearChoice();
      this.redraw();
    };
    const editButton = button("edit", toggleEditing, "Edit cells");
    editButton.setAttribute("aria-pressed", String(table.isEditing));
    const hasMove = session.error === "" && session.scene?.moveCount !== 0;
    return [
      element("span", { class: "cgt-turns" }, turnButton("Left"), turnButton("Right")),
      button("answer", hasMove && session.letCgtMove.bind(session), "Let cgt move"),
      button("undo", session.visit.via !== undefined && session.undo.bind(session), "Undo"),
      button("redo", session.visit.latest !== undefined && session.redo.bind(session), "Redo"),
      hasBoard && editButton,
    ];
  }

  private drawScene(scene: Scene): Child[] {
    const { session } = this;
    const hasLine = session.root.children.length > 0;
    const canInsert = session.canMove && scene.line.length > 0;
    return [
      session.note !== "" && element("p", { class: "cgt-note" }, session.note),
      this.table.drawParts(scene),
      this.drawEvaluation(scene),
      ...this.table.drawMoves(scene),
      hasLine && element("h2", {}, "Lines played"),
      hasLine && this.drawLine(session.root, "visit"),
      hasLine && button("insert", canInsert && session.insert.bind(session), "Insert as a play"),
    ];
  }

  private drawEvaluation({ value, outcome }: Scene): HTMLElement {
    const missing = element("span", { class: "cgt-muted" }, this.session.stage === "nothing" ? "not found in time" : "…");
    return element(
      "p",
      { class: "cgt-evaluation" },
      "Value ",
      value !== "" ? element("code", { class: "cgt-value" }, value) : missing,
      outcome !== "" && `: ${outcome}`,
    );
  }

  /** One list for as long as the line does not branch, and a list within it for each branch. */
  private drawLine(start: Visit, key: string): HTMLElement {
    const item = element("li", {});
    let visit: Visit | undefined = start;
    for (let depth = 0; visit; depth += 1) {
      const step = visit.via?.step;
      const label = step ? `${step.player} → ${step.text}` : "Start";
      const made = button(`${key} ${depth}`, this.session.walkTo.bind(this.session, visit), label);
      made.title = label;
      if (step) made.className = `cgt-by-${step.player}`;
      if (visit === this.session.visit) made.setAttribute("aria-current", "step");
      item.append(made);
      const children: Visit[] = visit.children;
      if (children.length > 1) item.append(...children.map((child, index) => this.drawLine(child, `${key}.${index}`)));
      visit = children.length === 1 ? children[0] : undefined;
    }
    return element("ul", { class: "cgt-line" }, item);
  }
}
