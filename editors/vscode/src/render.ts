// Text and HTML for the status item and the panel. Nothing here needs VS Code, so it is tested without it.
import type { Inspection, Status } from "./protocol";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A tick means that there was something to check, that all of it was checked, and that it all held. */
function statusIcon(status: Status): string {
  if (status.pending > 0) return "sync~spin";
  if (status.errors > 0 || status.failed > 0) return "error";
  if (status.warnings > 0 || status.held < status.claims) return "warning";
  return status.formulasPassedOver > 0 || status.claims + status.formulasChecked === 0 ? "info" : "check";
}

export function statusText(status: Status): string {
  const { claims, held, holes, errors, failed, warnings, undecided, formulasChecked, formulasPassedOver } = status;
  const formulas = formulasChecked + formulasPassedOver;
  const parts = [
    claims > 0 ? `${held} of ${claims} ${claims === 1 ? "claim holds" : "claims hold"}` : "",
    formulas > 0 ? `${formulasChecked} of ${counted(formulas, "formula")} checked` : "",
    holes > 0 ? counted(holes, "open hole") : "",
    // Problems are counted where the claims do not account for them.
    errors > 0 && failed + undecided === 0 ? counted(errors, "error") : "",
    warnings > holes && undecided === 0 ? counted(warnings - holes, "warning") : "",
  ];
  const words = parts.filter(Boolean).join(", ") || (status.pending > 0 ? "cgt: checking" : "cgt: no claims");
  return `$(${statusIcon(status)}) ${words}`;
}

/** Whether a Markdown or LaTeX file has anything of ours to report. */
export function hasNews({ claims, errors, warnings, formulasChecked }: Status): boolean {
  return claims + errors + warnings + formulasChecked > 0;
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const style = `
  body { padding: 0 1.2em 2em; line-height: 1.5; }
  h2 { margin: 1.4em 0 0.5em; font-size: 0.85em; text-transform: uppercase; color: var(--vscode-descriptionForeground); }
  pre { margin: 0; font-family: var(--vscode-editor-font-family); font-size: var(--vscode-editor-font-size); }
  pre { white-space: pre-wrap; overflow-wrap: anywhere; }
  ul { margin: 0.6em 0; padding-left: 1.2em; }
  img { max-width: 100%; }
  .pictures { display: flex; flex-wrap: wrap; column-gap: 1.2em; }
  .value { color: var(--vscode-textLink-foreground); }
  .comment { color: var(--vscode-descriptionForeground); }`;

function derivationHtml(derivation: string): string {
  const line = (text: string): string => {
    const [, code = "", comment = ""] = /^((?:[^"#]|"[^"]*")*)(.*)$/s.exec(text) ?? [];
    return escape(code) + (comment ? `<span class="comment">${escape(comment)}</span>` : "");
  };
  return derivation ? `<h2>Derivation</h2><pre>${derivation.split("\n").map(line).join("\n")}</pre>` : "";
}

function inspectionHtml({ source, value, facts, pictures, derivation }: Inspection): string {
  const figures = pictures.map(({ title, svg }) => {
    const address = `data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}`;
    return `<div><h2>${escape(title)}</h2><img alt="${escape(title)}" src="${address}"></div>`;
  });
  return [
    `<h2>At the cursor</h2><pre>${escape(source)}</pre>`,
    value ? `<pre class="value">${escape(value)}</pre>` : "",
    `<ul>${facts.map((fact) => `<li>${escape(fact)}</li>`).join("")}</ul>`,
    `<div class="pictures">${figures.join("")}</div>`,
    derivationHtml(derivation),
  ].join("\n");
}

export function panelHtml(inspection: Inspection | null): string {
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>${style}</style>
</head>
<body>${inspection ? inspectionHtml(inspection) : "<p>Put the cursor on a game or a claim.</p>"}</body>
</html>`;
}
