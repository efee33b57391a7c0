// The position and its moves. A move is made by its button, or by clicking the cells that it changes.
import { drawBoard, drawMoveOn } from "./board";
import { button, type Child, element, picture } from "./dom";
import type { Move, Part, Scene } from "./protocol";
import type { Session } from "./session";

const movesAtFirst = 48;
const marks = { wins: "✓ wins", draws: "= draws", loses: "✗ loses" };

interface Choice {
  part: number;
  cells: number[];
}

function fits(move: Move, { part, cells }: Choice): boolean {
  return move.part === part && cells.every((cell) => move.changes.some((change) => change.cell === cell));
}

export class Table {
  isEditing = false;
  /** The cells that have been clicked, while they fit several moves. */
  private choice: Choice | undefined;
  private lastClicked = 0;
  private mostMoves = movesAtFirst;
  private position = "";
  private boards: (HTMLElement | undefined)[] = [];

  constructor(
    private readonly session: Session,
    private readonly redraw: () => void,
  ) {}

  /** True if there was a choice to give up. */
  clearChoice(): boolean {
    const hadChoice = this.choice !== undefined;
    this.choice = undefined;
    return hadChoice;
  }

  drawParts(scene: Scene): HTMLElement {
    const position = JSON.stringify([scene.game, scene.line, scene.turn]);
    if (position !== this.position) {
      this.position = position;
      this.choice = undefined;
      this.mostMoves = movesAtFirst;
    }
    this.boards = [];
    const parts = scene.parts.map((part, index) => this.drawPart(scene, part, index));
    return element("div", { class: "cgt-parts" }, ...parts);
  }

  drawMoves(scene: Scene): Child[] {
    if (this.isEditing) return [element("p", { class: "cgt-muted" }, "Click a cell to change what is in it.")];
    if (scene.moveCount === 0 || this.session.stage === "answer") return [];
    const { choice } = this;
    const fitting = [...scene.moves.entries()].filter(([, move]) => !choice || fits(move, choice));
    // A winning move must not be hidden behind "Show more".
    if (fitting.length > this.mostMoves) {
      fitting.sort(([, a], [, b]) => Number(b.result === "wins") - Number(a.result === "wins"));
    }
    const buttons = fitting.slice(0, this.mostMoves).map(([index, move]) => this.drawMove(scene, move, index));
    const showMore = (): void => {
      this.mostMoves *= 4;
      this.redraw();
    };
    const count = choice ? `${fitting.length} of ${scene.moveCount}` : scene.moveCount;
    const unlisted = scene.moveCount - scene.moves.length;
    return [
      element("h2", {}, `${scene.turn}'s moves (${count})`),
      element("div", { class: `cgt-moves cgt-by-${scene.turn}` }, ...buttons),
      fitting.length > buttons.length && button("more", showMore, "Show more"),
      unlisted > 0 && element("p", { class: "cgt-muted" }, `The last ${unlisted} cannot be listed.`),
    ];
  }

  private drawPart(scene: Scene, part: Part, index: number): HTMLElement {
    const { board } = part;
    const face =
      board &&
      drawBoard(board, {
        key: `cell ${index}`,
        current: this.lastClicked,
        chosen: this.choice?.part === index ? this.choice.cells : [],
        live: new Set(this.isEditing ? board.cells.keys() : this.liveCells(scene, index)),
        click: (cell) => {
          this.click(scene, index, cell);
        },
      });
    this.boards.push(face);
    const shown = face ?? (part.picture !== "" && picture(part.picture, part.text));
    return element(
      "figure",
      {},
      index > 0 && element("span", { class: "cgt-plus" }, "+"),
      element(
        "div",
        { class: "cgt-face" },
        shown,
        element("code", { class: shown ? "cgt-muted" : "cgt-bare" }, part.text),
        board?.negated && element("span", { class: "cgt-muted" }, "Here the players swap moves."),
      ),
    );
  }

  private liveCells(scene: Scene, part: number): number[] {
    if (this.session.stage === "answer") return [];
    const choice = this.choice?.part === part ? this.choice : { part, cells: [] };
    return scene.moves.filter((move) => fits(move, choice)).flatMap((move) => move.changes.map(({ cell }) => cell));
  }

  private click(scene: Scene, part: number, cell: number): void {
    this.lastClicked = cell;
    if (this.isEditing) {
      this.session.editCell(part, cell);
      return;
    }
    const before = this.choice?.part === part ? this.choice.cells : [];
    const isUndone = before.includes(cell);
    const choice = { part, cells: isUndone ? before.filter((other) => other !== cell) : [...before, cell] };
    const fitting = [...scene.moves.entries()].filter(([, move]) => fits(move, choice));
    this.choice = choice.cells.length > 0 ? choice : undefined;
    if (!isUndone && fitting.length === 1 && fitting[0]) this.session.move(fitting[0][0]);
    else this.redraw();
  }

  private drawMove(scene: Scene, move: Move, index: number): HTMLElement {
    const part = scene.parts[move.part];
    const face = part?.board && move.changes.length > 0 && drawMoveOn(part.board, move);
    const play = (): void => {
      // The next position's first move gets the focus.
      made.dataset.key = "move 0";
      this.session.move(index);
    };
    const made = button(
      `move ${index}`,
      play,
      scene.parts.length > 1 && element("span", { class: "cgt-muted" }, `in part ${move.part + 1}`),
      face || (move.picture !== "" && picture(move.picture, "")),
      !face && element("code", {}, move.option),
      move.result && element("span", { class: `cgt-${move.result}` }, marks[move.result]),
    );
    made.className = "cgt-move";
    made.title = move.text;
    made.setAttribute("aria-label", `Move to ${move.text}${move.result ? `, which ${move.result}` : ""}`);
    const preview = (isOn: boolean) => (): void => {
      const cells = this.boards[move.part]?.children;
      for (const { cell } of move.changes) cells?.[cell]?.classList.toggle("cgt-changed", isOn);
    };
    for (const event of ["mouseenter", "focus"]) made.addEventListener(event, preview(true));
    for (const event of ["mouseleave", "blur"]) made.addEventListener(event, preview(false));
    return made;
  }
}
