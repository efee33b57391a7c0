// The samples, as their README lists them. Nothing here needs VS Code, so it is tested without it.

export interface Lesson {
  title: string;
  file: string;
  teaches: string;
}

/** The .cgt files that the first column of a Markdown table links to, each with the column after it. */
export function lessonsIn(readme: string): Lesson[] {
  return readme.split(/\r?\n/).flatMap((row) => {
    const [, links = "", teaches = ""] = row.split(/(?<!\\)\|/);
    return [...links.matchAll(/\[([^\]]+)\]\(([^)]+\.cgt)\)/g)].map(([, title = "", file = ""]) => ({
      title,
      file,
      teaches: teaches.replaceAll("`", "").trim(),
    }));
  });
}
