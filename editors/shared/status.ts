// The words and the icon of a status bar.
import type { Status } from "./protocol";

/** The names are those of VS Code's icons. */
export type Icon = "sync~spin" | "error" | "warning" | "info" | "check";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A tick means that there was something to check, that all of it was checked, and that it all held. */
function iconOf(status: Status): Icon {
  if (status.pending > 0) return "sync~spin";
  if (status.errors > 0 || status.failed > 0) return "error";
  if (status.warnings > 0 || status.holes > 0 || status.held < status.claims) return "warning";
  return status.formulasPassedOver > 0 || status.claims + status.formulasChecked === 0 ? "info" : "check";
}

export function summarise(status: Status): { icon: Icon; words: string } {
  const { claims, held, holes, errors, failed, warnings, undecided, unproved, formulasChecked } = status;
  const formulas = formulasChecked + status.formulasPassedOver;
  const parts = [
    claims > 0 ? `${held} of ${claims} ${claims === 1 ? "claim holds" : "claims hold"}` : "",
    unproved > 0 ? `${unproved} unproved` : "",
    formulas > 0 ? `${formulasChecked} of ${counted(formulas, "formula")} checked` : "",
    holes > 0 ? counted(holes, "open hole") : "",
    // Problems are counted where the claims do not account for them.
    errors > 0 && failed + undecided === 0 ? counted(errors, "error") : "",
    warnings > holes && undecided === 0 ? counted(warnings - holes, "warning") : "",
  ];
  const words = parts.filter(Boolean).join(", ") || (status.pending > 0 ? "cgt: checking" : "cgt: no claims");
  return { icon: iconOf(status), words };
}
