// One game in play: what the user has done, and the requests that follow from it. Nothing here touches the page.
import type { Host } from "./host";
import type { Exploration, Extras, Opening, Player, Scene, Step } from "./protocol";
import { opponent, Visit } from "./variations";

/** All that a reload keeps. */
export interface Saved {
  uri: string;
  opening: Opening;
  line: Step[];
  turn: Player;
  answers: boolean;
  marks: boolean;
}

/** What is being waited for. Moves can be made unless it is the position or the answer. */
export type Stage = "position" | "answer" | "evaluation" | "nothing";

export class Session {
  /** The last that came. While the stage is "position" it is out of date. */
  scene: Scene | undefined;
  stage: Stage = "position";
  error = "";
  note = "";
  opening: Opening;
  turn: Player;
  /** Whether cgt answers each move, and whether the moves are marked. */
  answers: boolean;
  marks: boolean;
  root = new Visit();
  visit: Visit;

  private readonly uri: string;
  private work = new AbortController();
  private edits: NonNullable<Extras["edit"]>[] = [];
  private isCgtsTurn = false;
  /** The visits that cgt's own moves led to. */
  private readonly answered = new WeakSet<Visit>();

  constructor(
    private readonly host: Host,
    saved: Saved,
    private readonly changed: () => void,
  ) {
    ({ uri: this.uri, opening: this.opening, turn: this.turn, answers: this.answers, marks: this.marks } = saved);
    this.visit = this.root.after(saved.line);
  }

  get saved(): Saved {
    const { uri, opening, turn, answers, marks } = this;
    return { uri, opening, line: this.visit.line, turn, answers, marks };
  }

  get canMove(): boolean {
    return this.error === "" && this.stage !== "position" && this.stage !== "answer";
  }

  /** Starts again from another text. */
  setGame(game: string): void {
    this.opening = { ...this.opening, game };
    this.root = new Visit();
    this.goTo(this.root, this.turn);
  }

  move(index: number): void {
    const move = this.scene?.moves[index];
    if (!move || !this.canMove) return;
    const step = { player: this.turn, index, text: move.text };
    this.goTo(this.visit.after([step]), opponent(this.turn), this.answers);
  }

  letCgtMove(): void {
    this.goTo(this.visit, this.turn, true);
  }

  setTurn(player: Player): void {
    this.goTo(this.visit, player);
  }

  /** Takes back the user's last move, with cgt's answer to it. */
  undo(): void {
    const last = this.visit.via;
    const undone = this.answers && this.answered.has(this.visit) ? (last?.parent.via ?? last) : last;
    if (undone) this.goTo(undone.parent, undone.step.player);
  }

  redo(): void {
    const next = this.visit.latest;
    if (next) this.walkTo(this.answers && next.latest && this.answered.has(next.latest) ? next.latest : next);
  }

  walkTo(visit: Visit): void {
    const first = this.visit.line[0]?.player ?? this.turn;
    this.goTo(visit, visit.via ? opponent(visit.via.step.player) : first);
  }

  editCell(part: number, cell: number): void {
    // Clicks that come faster than answers wait their turn.
    this.edits.push({ part, cell });
    if (this.edits.length === 1) this.refresh();
  }

  setMarks(marks: boolean): void {
    this.marks = marks;
    if (this.canMove) this.start(() => this.evaluate());
  }

  insert(): void {
    this.start(async () => {
      const scene = await this.ask({ write: true });
      this.note = scene.note;
      if (scene.edits) this.host.edit(this.uri, scene.edits);
      await this.evaluate();
    });
  }

  /** Follows a change to the file or the theme, if there was one. A search that ran out of time is not repeated. */
  recheck(): void {
    const shown = this.scene;
    if (this.stage !== "nothing") return;
    if (this.error !== "" || !shown) {
      this.refresh();
      return;
    }
    this.start(async () => {
      const scene = await this.ask({});
      const look = ({ parts, line, moveCount }: Scene): string => JSON.stringify([parts, line, moveCount]);
      this.opening = { game: scene.game, anchor: scene.anchor };
      if (look(scene) !== look(shown)) this.adopt(scene);
      if (look(scene) !== look(shown) || shown.value !== "") await this.evaluate();
    });
  }

  /** Asks for the position first, since that is quick, and then for what takes a search. */
  refresh(): void {
    this.stage = "position";
    this.note = "";
    this.start(async () => {
      do {
        this.adopt(await this.ask({ edit: this.edits[0] }));
        this.edits.shift();
      } while (this.edits.length > 0);
      if (this.isCgtsTurn && this.scene?.moveCount !== 0) {
        this.enter("answer");
        this.adopt(await this.ask({ answer: true }));
        this.answered.add(this.visit);
      }
      this.isCgtsTurn = false;
      await this.evaluate();
    });
    this.changed();
  }

  dispose(): void {
    this.work.abort();
  }

  private goTo(visit: Visit, turn: Player, isCgtsTurn = false): void {
    this.visit = visit;
    this.turn = turn;
    this.isCgtsTurn = isCgtsTurn;
    this.edits = [];
    this.refresh();
  }

  private enter(stage: Stage): void {
    this.stage = stage;
    this.changed();
  }

  private async evaluate(): Promise<void> {
    this.enter("evaluation");
    this.adopt(await this.ask({ evaluate: true, mark: this.marks }));
  }

  /** Runs the task in place of the one that is running. */
  private start(task: () => Promise<void>): void {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    void task()
      .catch((error: unknown) => {
        if (signal.aborted) return;
        this.error = error instanceof Error ? error.message : String(error);
        this.edits = [];
      })
      .then(() => {
        if (!signal.aborted) this.enter("nothing");
      });
  }

  private async ask(extras: Extras): Promise<Scene> {
    const { signal } = this.work;
    const { uri, opening, line, turn } = this.saved;
    const params: Exploration = { textDocument: { uri }, ...opening, line, turn, ...extras };
    const answer = (await this.host.request("cgt/explore", params, signal)) as Scene | { error: string } | null;
    signal.throwIfAborted();
    if (!answer) throw new Error("its file is not open");
    if ("error" in answer) throw new Error(answer.error);
    return answer;
  }

  private adopt(scene: Scene): void {
    if (scene.game !== this.opening.game) this.root = new Visit();
    this.opening = { game: scene.game, anchor: scene.anchor };
    this.visit = this.root.after(scene.line);
    this.turn = scene.turn;
    this.scene = scene;
    this.error = "";
    if (scene.note !== "") this.note = scene.note;
  }
}
