// A board as elements: to click on, or as the small picture of a move.
import { button, element } from "./dom";
import type { Board, Cell, Move } from "./protocol";

function drawPiece({ piece, owner, letter }: Cell): HTMLElement {
  const initial = { toad: "T", frog: "F" }[piece as string] ?? "";
  return element("span", { class: `cgt-piece cgt-${piece} cgt-of-${owner}` }, letter || initial);
}

function describeCell({ piece, owner, letter }: Cell): string {
  if (piece === "none") return "empty";
  if (piece === "wall") return "filled";
  const whose = { nobody: "", left: "Left's ", right: "Right's ", either: "either player's " }[owner];
  return whose + (letter || piece);
}

function frame(board: Board, kind: string, cells: HTMLElement[]): HTMLElement {
  const grid = element("span", { class: `cgt-board ${kind}` }, ...cells);
  grid.style.setProperty("--columns", String(board.columns));
  return grid;
}

/** The board after the move, with the cells that it changes picked out. */
export function drawMoveOn(board: Board, move: Move): HTMLElement {
  const changes = new Map(move.changes.map(({ cell, to }) => [cell, to]));
  const cells = board.cells.map((cell, index) =>
    element("span", { class: changes.has(index) ? "cgt-cell cgt-changed" : "cgt-cell" }, drawPiece(changes.get(index) ?? cell)),
  );
  const grid = frame(board, "cgt-small", cells);
  grid.setAttribute("aria-hidden", "true");
  return grid;
}

export interface BoardInput {
  /** Tells this board's cells from another's. */
  key: string;
  /** The one cell that Tab reaches. The arrow keys reach the others. */
  current: number;
  chosen: number[];
  /** The cells on which a click does something. */
  live: Set<number>;
  click(cell: number): void;
}

function neighbour(board: Board, cell: number, key: string): number | undefined {
  const column = cell % board.columns;
  const targets: Record<string, number> = {
    ArrowUp: cell - board.columns,
    ArrowDown: cell + board.columns,
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < board.columns - 1 ? cell + 1 : cell,
    Home: cell - column,
    End: cell - column + board.columns - 1,
  };
  return targets[key];
}

export function drawBoard(board: Board, input: BoardInput): HTMLElement {
  const cells = board.cells.map((cell, index) => {
    const click = (): void => {
      input.click(index);
    };
    const made = button(`${input.key} ${index}`, input.live.has(index) && click, drawPiece(cell));
    const place = `row ${Math.floor(index / board.columns) + 1}, column ${(index % board.columns) + 1}`;
    made.className = "cgt-cell";
    made.tabIndex = index === Math.min(input.current, board.cells.length - 1) ? 0 : -1;
    made.setAttribute("aria-label", `${place}: ${describeCell(cell)}`);
    made.setAttribute("aria-pressed", String(input.chosen.includes(index)));
    made.addEventListener("keydown", (event) => {
      const target = neighbour(board, index, event.key);
      if (target === undefined) return;
      event.preventDefault();
      cells[target]?.focus();
    });
    made.addEventListener("focus", () => {
      for (const other of cells) other.tabIndex = other === made ? 0 : -1;
    });
    return made;
  });
  const grid = frame(board, "cgt-large", cells);
  grid.setAttribute("role", "group");
  grid.setAttribute("aria-label", board.title);
  return grid;
}
