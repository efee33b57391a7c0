// The delays of the page in Chromium, for bench/web.py.
import { replaceText, settled, Site } from "../test/site";

const lines = 500;

function line(n: number): string {
  const shapes = [
    `let g${n} = {${n} | {0 | -${n}}}`,
    `g${n - 1} + g${n - 1} - g${n - 1} = g${n - 1}`,
    `{${n} | ${n} + 1} = ${n} + 1/2 by simplicity`,
    `{k | -k} + {k | -k} = 0 for k in 1..${(n % 9) + 1}`,
    `cutcake(2, ${(n % 9) + 1}) >= -1  # a comment`,
  ];
  return shapes[n % shapes.length] ?? "";
}

function report(title: string, times: number[]): void {
  times.sort((a, b) => a - b);
  console.log(`| ${title} | ${times[times.length >> 1]?.toFixed(0) ?? ""} | ${times.at(-1)?.toFixed(0) ?? ""} |`);
}

/** Runs in the page: notes when a key was last pressed, and when the list of problems last gained a row. */
function installClock(): void {
  addEventListener("keydown", () => performance.mark("key"), true);
  new MutationObserver((records) => {
    if (records.some(({ target, addedNodes }) => (target as Element).id === "problems" && addedNodes.length > 0)) performance.mark("told");
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. */
function delay(): number | undefined {
  const key = performance.getEntriesByName("key").at(-1)?.startTime ?? 0;
  const told = performance.getEntriesByName("told").find(({ startTime }) => startTime > key);
  return told && told.startTime - key;
}

const site = await Site.start();
const starts: number[] = [];
const edits: number[] = [];
for (let visit = 0; visit < 5; ++visit) {
  const page = await site.newUser();
  const measured = async (): Promise<number> => (await (await page.waitForFunction(delay, null, { polling: 100 })).jsonValue()) ?? NaN;
  await page.addInitScript(installClock);
  await page.goto(site.address);
  starts.push(await measured());

  await replaceText(page, `${Array.from({ length: lines - 1 }, (_, n) => line(n)).join("\n")}\n{0 | 1} = 1`);
  await settled(page);
  for (let edit = 0; edit < 10; ++edit) {
    await page.waitForTimeout(300);
    await page.keyboard.press(String(edit));
    edits.push(await measured());
  }
  await page.context().close();
}
await site.stop();

console.log("| In Chromium | Median, ms | Longest, ms |\n|---|--:|--:|");
report("from opening the page, with nothing cached, to the first diagnostic", starts);
report(`from a key to its diagnostic, in a ${lines}-line file`, edits);
