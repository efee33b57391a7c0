// Makes two folders beside build/web/cgt.wasm: site, the web editor, and node, the program for Node.js.
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { Marked } from "marked";

const here = import.meta.dirname;
const root = join(here, "../..");
const built = join(root, "build/web");
const site = join(built, "site");
const node = join(built, "node");
const z3 = join(here, "node_modules/z3-solver");

const read = (path) => readFileSync(path, "utf8");
const inProject = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true }).filter((name) => name.endsWith(ending)).sort().map((name) => `${folder}/${name}`);

/** Links and diagnostics lead to a heading, by GitHub's name for it, or to a row of a table, by the code that starts it. */
function html(markdown) {
  const renderer = {
    heading({ tokens, depth, text }) {
      const anchor = text.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-");
      return `<h${depth} data-anchor="${anchor}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    tablerow({ text }) {
      const code = /^<td><code>([a-z-]+)</.exec(text)?.[1];
      return `<tr${code ? ` data-anchor="${code}"` : ""}>${text}</tr>`;
    },
    image: ({ href, text }) => `<img src="images/${href.split("/").at(-1)}" alt="${text.replaceAll('"', "&quot;")}">`,
  };
  return new Marked({ renderer }).parse(markdown);
}

function manual() {
  const pages = [...inProject("docs", ".md"), ...inProject("samples", ".md")].map((path) => [path, html(read(join(root, path)))]);
  const contents = /^## Manual\n[^]*?\n\n(?!\|)/m.exec(read(join(root, "README.md")))[0];
  return JSON.stringify(Object.fromEntries([...pages, ["README.md", html(contents.slice(1))]]));
}

/** The licences of all that is compiled or bundled in. */
function notices(bundled) {
  const packages = new Set(Object.keys(bundled).flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const debian = ["emscripten", "libboost-dev", "libcli11-dev", "libcmark-dev", "libfmt-dev", "libutf8proc-dev", "libxxhash-dev", "nlohmann-json3-dev", "tao-pegtl-dev"];
  const licence = (folder) => join(folder, readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)));
  return [
    ["cgt", join(root, "LICENSE")],
    ...["z3-solver", ...packages].map((name) => [name, licence(join(here, "node_modules", name))]),
    ...debian.map((name) => [name, `/usr/share/doc/${name}/copyright`]),
  ].map(([name, path]) => `======== ${name}\n\n${read(path)}\n`).join("");
}

for (const folder of [site, node]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  cpSync(join(built, "cgt.wasm"), join(folder, "cgt.wasm"));
  cpSync(join(z3, "build/z3-built.wasm"), join(folder, "z3-built.wasm"));
}

const samples = [["welcome.cgt", read(join(here, "welcome.cgt"))], ...inProject("samples", ".cgt").map((path) => [path, read(join(root, path))])];
const common = { absWorkingDir: here, bundle: true, logLevel: "warning" };
const { metafile } = await build({
  ...common,
  entryPoints: [{ in: "src/page/page.ts", out: "page" }, { in: "src/page/page.css", out: "page" }, { in: "src/worker/worker.ts", out: "worker" }],
  outdir: site,
  minify: true,
  metafile: true,
  target: ["chrome112", "firefox121", "safari16.5"],
  define: { SAMPLES: JSON.stringify(samples) },
});
cpSync(join(here, "index.html"), join(site, "index.html"));
cpSync(join(root, "docs/images"), join(site, "images"), { recursive: true });
cpSync(join(z3, "build/z3-built.js"), join(site, "z3-built.js"));
writeFileSync(join(site, "manual.json"), manual());
writeFileSync(join(site, "notices.txt"), notices(metafile.inputs));

await build({ ...common, entryPoints: ["src/node/cgt.ts"], outfile: join(node, "cgt.mjs"), platform: "node", format: "esm", target: "node18", banner: { js: "#!/usr/bin/env node" } });
chmodSync(join(node, "cgt.mjs"), 0o755);
cpSync(join(z3, "build/z3-built.js"), join(node, "z3-built.cjs"));
writeFileSync(join(node, "notices.txt"), notices({}));
