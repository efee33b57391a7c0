// What the server adds to the Language Server Protocol; docs/editors.md describes it.

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface TextEdit {
  range: Range;
  newText: string;
}

/** The notification `cgt/status`. */
export interface Status {
  uri: string;
  version: number;
  claims: number;
  held: number;
  failed: number;
  undecided: number;
  /** Of the undecided claims, those for all values that have no counterexample and no proof. */
  unproved: number;
  errors: number;
  /** With those on holes and on false formulas. */
  warnings: number;
  holes: number;
  formulasChecked: number;
  formulasPassedOver: number;
  /** Statements that are still being checked. */
  pending: number;
}

/** A game to play, as text, and the statement whose names it uses. */
export interface Opening {
  game: string;
  anchor: { position: Position; key: string };
}

/** The answer to `cgt/inspect`. Every string but `svg` is plain text. */
export interface Inspection {
  source: string;
  value: string;
  facts: string[];
  pictures: { title: string; svg: string }[];
  derivation: string;
  opening?: Opening;
}

export type Player = "Left" | "Right";

/** A move that was made: its place among the player's `moves`, and its `text`. */
export interface Step {
  player: Player;
  index: number;
  text: string;
}

/** What `cgt/explore` may be asked for, besides the position and its moves. */
export interface Extras {
  /** Gives that cell its next letter. The result is a new game, with an empty line. */
  edit?: { part: number; cell: number };
  /** The server makes the next move. */
  answer?: boolean;
  /** Fills in `value` and `outcome`. */
  evaluate?: boolean;
  /** Fills in each move's `result`. */
  mark?: boolean;
  /** Fills in `edits`. */
  write?: boolean;
}

/** The parameters of `cgt/explore`. */
export interface Exploration extends Opening, Extras {
  textDocument: { uri: string };
  line: Step[];
  turn: Player;
}

export interface Cell {
  piece: "none" | "wall" | "stone" | "amazon" | "toad" | "frog" | "domino";
  owner: "nobody" | "left" | "right" | "either";
  letter: string;
}

export interface Board {
  title: string;
  /** The players have each other's moves. */
  negated: boolean;
  columns: number;
  /** Row by row. */
  cells: Cell[];
}

/** A summand of the position. It has a board, or an SVG picture, or only its text. */
export interface Part {
  text: string;
  picture: string;
  board?: Board;
}

export interface Move {
  part: number;
  /** The whole position after it. */
  text: string;
  /** What it leaves of its part. */
  option: string;
  /** On the part's board. If there are none, there may be an SVG picture of the option. */
  changes: { cell: number; to: Cell }[];
  picture: string;
  /** For the player who makes it. */
  result?: "wins" | "draws" | "loses";
}

/** The answer to `cgt/explore`, unless that is `{ error }`. */
export interface Scene extends Opening {
  line: Step[];
  turn: Player;
  misere: boolean;
  parts: Part[];
  moves: Move[];
  /** More than the length of `moves`, if there are thousands. */
  moveCount: number;
  /** Like the outcome, empty if it was not asked for or not found in time. */
  value: string;
  outcome: string;
  /** What was asked for and could not be done. */
  note: string;
  /** They insert the line as a `play`. */
  edits?: TextEdit[];
}
