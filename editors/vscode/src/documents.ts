// Which documents are ours. Nothing here needs VS Code, so it is tested without it.

export const languages = ["cgt", "markdown", "quarto", "rmd", "latex", "tex"];

/** Without an extension of their own, VS Code takes these for plain text. */
const endings = ["qmd", "Rmd", "rmd"];
export const plainTextPattern = `**/*.{${endings.join(",")}}`;

interface Document {
  languageId: string;
  fileName: string;
  getText(): string;
}

export function isOurs({ languageId, fileName }: Document): boolean {
  const isDisguised = languageId === "plaintext" && endings.some((ending) => fileName.endsWith(`.${ending}`));
  return isDisguised || languages.includes(languageId);
}

/**
 * Most Markdown and LaTeX files hold nothing of ours, and start no process. Only the server knows what a block looks
 * like, so the word anywhere is enough.
 */
export function needsServer(document: Document, checksFormulas: boolean): boolean {
  return document.languageId === "cgt" || (isOurs(document) && (checksFormulas || /cgt/i.test(document.getText())));
}
