import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import type { Page } from "playwright-core";
import { replaceText, settled, Site } from "./site";

const site = await Site.start();
after(() => site.stop());

const endless = "a + b + c > 0 for a, b, c in 1..100000";
const forAll = "{0 | 2^-n} = 2^(-n-1) for all integers n >= 0";

/** A test by a new user. The page must throw nothing, and ask for nothing outside its folder. */
function visit(name: string, use: (page: Page) => Promise<void>): void {
  test(name, async () => {
    const page = await site.newUser();
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.context().on("request", (request) => {
      if (!request.url().startsWith(site.address) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    try {
      site.served.length = 0;
      await page.goto(site.address);
      await settled(page);
      await use(page);
      assert.deepEqual(faults, []);
    } catch (error) {
      console.log(await page.locator("body").innerText(), faults);
      throw error;
    } finally {
      site.missing.clear();
      await page.context().close();
    }
  });
}

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
const problem = (page: Page, words: string | RegExp): Promise<void> => page.locator("#problems li", { hasText: words }).first().waitFor();
const notice = (page: Page, words: string): Promise<void> => page.locator("#notice", { hasText: words }).waitFor();
const linkTo = (content: unknown): string => `${site.address}#text=${deflateSync(JSON.stringify(content)).toString("base64url")}`;

async function check(page: Page, text: string): Promise<string> {
  await replaceText(page, text);
  return settled(page);
}

async function saved(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+s")]);
  return readFile(await download.path(), "utf8");
}

async function upload(page: Page, files: Record<string, Buffer>): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open")]);
  await chooser.setFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "text/plain" })));
}

async function setTimeoutTo(page: Page, seconds: number): Promise<void> {
  await page.getByRole("tab", { name: "Settings" }).click();
  await page.getByLabel("Seconds for one statement").fill(String(seconds));
  await page.keyboard.press("Tab");
  await page.getByRole("tab", { name: "Game" }).click();
}

async function photograph(page: Page, name: string): Promise<void> {
  const folder = process.env.CGT_SCREENSHOTS;
  if (!folder) return;
  for (const [shape, width, height] of [["narrow", 390, 780], ["wide", 1280, 760]] as const) {
    for (const colorScheme of ["dark", "light"] as const) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      await page.locator(`[data-theme=${colorScheme}]`).waitFor();
      await settled(page);
      await page.waitForTimeout(1500);
      await page.screenshot({ path: `${folder}/${name}-${shape}-${colorScheme}.png`, fullPage: true });
    }
  }
}

visit("the slip of the first page is found, and fixed by the keyboard alone", async (page) => {
  assert.equal(await settled(page), "2 of 3 claims hold");
  await problem(page, /Line 4.*1\/2/s);
  await page.locator("#problems .fix").first().waitFor();
  await page.locator("#panel img").first().waitFor();
  await photograph(page, "slip");

  while (!(await page.locator(".cm-focused").count())) await page.keyboard.press("Tab");
  await page.keyboard.press("F8");
  await page.keyboard.press("Control+.");
  await page.locator("dialog button:focus", { hasText: "1/2" }).waitFor();
  await page.keyboard.press("Enter");
  await page.locator('#status[data-state="check"]', { hasText: "3 of 3 claims hold" }).waitFor();
  await page.locator(".cm-line", { hasText: "{1/4 | 1} = 1/2" }).locator('.hint[data-label="✓"]').waitFor();
  await photograph(page, "fixed");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator(".cm-content:focus").count(), 0);
  assert.ok(!site.served.some((name) => name.startsWith("z3")));

  await page.setViewportSize({ width: 340, height: 700 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
});

visit("a claim is proved for all n, without cross-origin isolation", async (page) => {
  await setTimeoutTo(page, 100);
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  assert.equal(await check(page, `${forAll}\n{0 | 2^-n} = 2^(-n-1) for all integers n\n`), "1 of 2 claims hold");
  await page.locator('.hint[data-label="✓ proved"]').waitFor();
  await problem(page, "for n = -2");
  assert.ok(site.served.includes("z3-built.wasm"));
  await photograph(page, "proof");
});

visit("without Z3 the claim is unproved, and says why", async (page) => {
  await setTimeoutTo(page, 100);
  site.missing.add("z3-built.wasm");
  assert.match(await check(page, forAll), /^0 of 1 claim/);
  await problem(page, /Z3 could not be loaded.*unproved/s);
});

visit("a game is played to its end", async (page) => {
  await press(page, "Play this game");
  const end = page.locator("#panel [role=status]", { hasText: "has no move" });
  const move = page.locator(".cgt-move:enabled").first();
  await move.waitFor();
  await photograph(page, "playing");
  while (!(await end.count())) {
    await move.click({ timeout: 1000 }).catch(() => undefined);
    await move.or(end).first().waitFor();
  }
  assert.match(await end.innerText(), /(Left|Right).*has no move, and loses/);
  await photograph(page, "played");
});

visit("a link reopens the text and its imports, and overwrites nothing", async (page) => {
  const main = 'import "lemmas.cgt"\nx + x = 1  # ½, <b>twice</b>\n';
  await upload(page, {
    "lemmas.cgt": Buffer.from("\ufefflet x = {0 | 1}\r\n", "utf16le"),
    "main.cgt": Buffer.from(main.replaceAll("\n", "\r\n"), "latin1"),
  });
  await page.locator("#status", { hasText: "1 of 1 claim holds" }).waitFor();
  await press(page, "Link");
  const link = await page.locator("dialog input").inputValue();
  await page.keyboard.press("Escape");

  await check(page, "1 = 1  # later work");
  await page.goto("about:blank");
  await page.goto(link);
  await notice(page, "Your own files are as they were");
  assert.equal(await settled(page), "1 of 1 claim holds");
  assert.equal(await saved(page), main);
  await photograph(page, "link");

  await check(page, "2 = 2  # an answer");
  await page.goto(link);
  await notice(page, "link-2");
  for (const [path, text] of [["main.cgt", "1 = 1  # later work"], ["link/main.cgt", "2 = 2  # an answer"]] as const) {
    await page.getByLabel("File", { exact: true }).selectOption(path);
    await page.reload();
    await settled(page);
    assert.equal(await saved(page), text);
  }
});

visit("a bad link gets a message, and a link's text stays text", async (page) => {
  const bad = [
    [linkTo([["a.cgt", "1 = 1"]]).slice(0, -6), "damaged"],
    [linkTo([["../welcome.cgt", "1 = 1"]]), "damaged"],
    [linkTo({}), "damaged"],
    [linkTo([["a.cgt", " ".repeat(30_000_000)]]), "more than 1 MB"],
    [`${site.address}#text=${"A".repeat(200_000)}`, "too long"],
  ] as const;
  for (const [link, message] of bad) {
    await page.goto(link);
    await notice(page, message);
    await press(page, "Dismiss");
    assert.equal(await page.title(), "welcome.cgt · cgt");
  }

  const markup = "<img src=x class=live>";
  await page.goto(linkTo([[`${markup}.cgt`, `let s = "${markup} ![a](b)"\ns = 1\nimport "${markup}"`]]));
  await problem(page, markup);
  await page.locator(".cm-line").first().getByText("s", { exact: true }).hover();
  await page.locator(".hover", { hasText: markup }).waitFor();
  assert.equal(await page.locator(".live, .hover img").count(), 0);
});

visit("a slow claim holds up no other, and can be stopped", async (page) => {
  await setTimeoutTo(page, 1000);
  await replaceText(page, `${endless}\n`);
  await page.locator("#stop").waitFor();
  await page.keyboard.type("1 + 1 = 3");
  await problem(page, /Line 2.*false-claim/s);
  await press(page, "Stop");
  assert.equal(await settled(page), "0 of 2 claims hold");
  await problem(page, /Line 1.*checking was stopped/s);
  await page.locator("#problems .fix", { hasText: "more time" }).click();
  await press(page, "Stop");
  await settled(page);
});

visit("deep recursion and want of memory give diagnostics, and the rest is checked", async (page) => {
  await setTimeoutTo(page, 100);
  const deep = "let f(n) = if n = 0 then 0 else {f(n - 1) | -1}\nbirthday(-f(60000) + *) > 0\n";
  assert.equal(await check(page, `${deep}1 = 1`), "1 of 2 claims hold");
  await problem(page, /Line 2.*deeper than a browser allows/s);

  await page.getByRole("tab", { name: "Settings" }).click();
  await page.getByLabel("Megabytes").fill("48");
  assert.equal(await check(page, 'birthday(clobber("xoxox|oxoxo|xoxox|oxoxo|xoxox")) = 0\n1 = 1'), "1 of 2 claims hold");
  await problem(page, /Line 1.*memory ran out/s);
});

visit("hovers, completion, signatures and renaming", async (page) => {
  await check(page, "let G = {2 | -1}\nG + G = 1\n");
  await page.locator(".cm-line").nth(1).getByText("G").first().hover();
  await page.locator(".hover", { hasText: "Temperature" }).locator("img").first().waitFor();

  await page.keyboard.type("birthd");
  await page.getByRole("option", { name: /^birthday/ }).click();
  await page.keyboard.type("G");
  await page.keyboard.press("End");
  await page.keyboard.type(" = cool(");
  await page.locator(".signature b").waitFor();
  await page.keyboard.type("G, 2");

  await page.keyboard.press("Control+Home");
  for (let step = 0; step < 4; ++step) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("F2");
  await page.keyboard.type("H\n");
  await page.locator(".cm-line", { hasText: "H + H" }).waitFor();
  assert.equal(await saved(page), "let H = {2 | -1}\nH + H = 1\nbirthday(H) = cool(H, 2)");
});

visit("the course and the manual", async (page) => {
  await press(page, "false-claim");
  assert.match(await page.locator("#manual .target").innerText(), /^false-claim/);
  await press(page, "← Contents");
  await page.getByRole("link", { name: "The language" }).click();
  await page.getByRole("button", { name: "Try this" }).first().click();
  assert.equal(await page.title(), "example.cgt · cgt");
  await photograph(page, "manual");

  await page.getByRole("tab", { name: "Course" }).click();
  await page.getByRole("link", { name: "mistakes.cgt" }).click();
  await problem(page, "false-claim");
  assert.equal(await saved(page), await readFile("../../samples/mistakes.cgt", "utf8"));
  await photograph(page, "course");
});
