import type { Player, Step } from "./protocol";

export const opponent = (player: Player): Player => (player === "Left" ? "Right" : "Left");

/** A position that has been reached, in the tree of all the lines that were tried. */
export class Visit {
  readonly children: Visit[] = [];
  /** The child that was visited last, to which "Redo" leads. */
  latest: Visit | undefined;

  constructor(readonly via?: { parent: Visit; step: Step }) {}

  get line(): Step[] {
    return this.via ? [...this.via.parent.line, this.via.step] : [];
  }

  /** The position at the end of that line from here. It is added if it is new. */
  after(line: Step[]): Visit {
    return line.reduce<Visit>((visit, step) => visit.child(step), this);
  }

  private child(step: Step): Visit {
    const isSame = ({ via }: Visit): boolean =>
      via?.step.player === step.player && via.step.index === step.index && via.step.text === step.text;
    this.latest = this.children.find(isSame);
    if (!this.latest) {
      this.latest = new Visit({ parent: this, step });
      this.children.push(this.latest);
    }
    return this.latest;
  }
}
