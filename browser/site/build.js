// Puts the offline app together: `node build.js BINDINGS SITE`. scripts/site runs this.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle, minified } from "./minify.js";

/** @typedef {Map<string, Buffer | string>} Files By path. */
/** @typedef {Record<string, Record<string, string>>} EarlyWords By language, and then by the name after `early-`. */

const CRATES = fileURLToPath(new URL("../../crates", import.meta.url));
const WASM = "js/standalone/dicecup.wasm.lzma";

/** These keep their address from one version to the next. */
const AT_TOP = /^(index\.html|service-worker\.js|manifest\.webmanifest|icons\/.*)$/;

const FIRST_WORDS = "js/standalone/first-words.js";

/** These must run in any browser, or are edited by the build. */
const AS_WRITTEN = ["js/check.js", "js/theme.js", FIRST_WORDS, "service-worker.js"];

/** The scripts that stay files of their own are those and the workers'. */
const FOR_WORKERS = /^js\/standalone\/(\w+-worker|dicecup|unpack|module|languages)\.js$/;

const STYLE_LINKS = /<link rel="stylesheet" href="\.\/(.*?)">\s*/g;

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";

/** @param {string} folder @param {string} [prefix] @returns {Files} */
export function readFiles(folder, prefix = "") {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const wanted = names.filter((name) => statSync(join(folder, name)).isFile() && !name.endsWith(".d.ts"));
  return new Map(wanted.map((name) => [prefix + name.replaceAll(sep, "/"), readFileSync(join(folder, name))]));
}

/** @param {string} text @param {[string, string][]} changes Each must find its place. */
function edit(text, changes) {
  for (const [before, after] of changes) {
    if (!text.includes(before)) throw new Error(`the site's build expects to find ${before}`);
    text = text.replaceAll(before, after);
  }
  return text;
}

/** The messages that the page shows before any others can be had. @returns {EarlyWords} */
function earlyWords() {
  const folder = join(CRATES, "words", "languages");
  const tags = readdirSync(folder).filter((tag) => !tag.startsWith("."));
  return Object.fromEntries(tags.map((tag) => {
    const messages = [...readFiles(join(folder, tag)).values()].join("\n").matchAll(/^early-([\w-]+) *=(.*(?:\r?\n .*)*)/gm);
    return [tag, Object.fromEntries([...messages].map(([, name, text]) => [name, text.trim().replace(/\s*\n\s*/g, " ")]))];
  }));
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @param {string} html The server's page. @param {EarlyWords} words */
function page(html, words) {
  const head = `<meta http-equiv="content-security-policy" content="${POLICY}">
    <meta name="description" content="${escaped(words.en.description)}">
    <meta name="theme-color" content="#17654a">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icons/apple.png">`;
  const body = `<div id="loading" class="blank stack"><img src="./icon.svg" alt="" width="64" height="64"><p data-words="loading"></p></div>
    <p id="no-webassembly" data-words="no-webassembly" hidden></p>
    <script src="./${FIRST_WORDS}"></script>`;
  // Without a script, nothing can choose one language.
  const noScript = Object.entries(words).map(([tag, it]) => `<p class="notice" lang="${tag}">${escaped(it["no-script"] ?? "")}</p>`);
  return edit(html.replace(STYLE_LINKS, ""), [
    ['content="paths"', 'content="fragments"'],
    ["<title>", `${head}\n    <title>`],
    ['<script type="module"', '<link rel="stylesheet" href="./css/main.css">\n    <script type="module"'],
    ['<script src="./js/check.js">', `${body}\n    <script src="./js/check.js">`],
    ['<p class="notice" data-words="no-script"></p>', noScript.join("")],
  ]);
}

/** @param {string} json @param {EarlyWords} words */
function manifest(json, words) {
  const descriptions = Object.fromEntries(Object.entries(words).map(([tag, { description }]) => [tag, description]));
  return JSON.stringify({ ...JSON.parse(json), description: descriptions.en, description_localized: descriptions });
}

/** Every file that goes into the site, before it has a version. @param {string} bindings @returns {Promise<Files>} */
async function sources(bindings) {
  const written = new Map([
    ...readFiles(join(CRATES, "server", "pages")),
    ...readFiles(join(CRATES, "worker", "pages")),
    ...readFiles(bindings, "js/standalone/"),
  ]);
  if (!written.has(WASM)) throw new Error(`there is no WebAssembly in ${bindings}`);
  const text = (/** @type {string} */ name) => String(written.get(name));
  const sheets = [...[...text("index.html").matchAll(STYLE_LINKS)].map(([, name]) => name), "css/standalone.css"];

  /** @type {Files} */
  const files = new Map();
  for (const [name, content] of written) {
    // A party needs a server.
    if (sheets.includes(name) || name === "css/party.css") continue;
    if (name.endsWith(".css") || FOR_WORKERS.test(name)) files.set(name, minified(name, content));
    else if (!name.endsWith(".js") || AS_WRITTEN.includes(name)) files.set(name, content);
  }
  const words = earlyWords();
  return files
    .set("js/main.js", await bundle(written))
    .set("css/main.css", minified("main.css", sheets.map(text).join("\n")))
    .set(FIRST_WORDS, edit(text(FIRST_WORDS), [["WORDS = {}", `WORDS = ${JSON.stringify(words)}`]]))
    .set("index.html", page(text("index.html"), words))
    .set("manifest.webmanifest", manifest(text("manifest.webmanifest"), words));
}

/** The site that is made of `files`. @param {Files} files @returns {Files} */
function assemble(files) {
  const hash = createHash("sha256").update(readFileSync(fileURLToPath(import.meta.url)));
  for (const [name, content] of files) hash.update(name).update(content);
  const version = hash.digest("hex").slice(0, 12);

  /** @type {Files} */
  const site = new Map([...files].map(([name, content]) => [AT_TOP.test(name) ? name : `${version}/${name}`, content]));
  const kept = [...site.keys()].filter((name) => name !== "index.html" && name !== "service-worker.js");
  site.set("index.html", edit(String(files.get("index.html")), [['="./', `="./${version}/`]]));
  site.set("service-worker.js", edit(String(files.get("service-worker.js")), [
    ['VERSION = ""', `VERSION = "${version}"`],
    ["FILES = []", `FILES = ${JSON.stringify(kept)}`],
  ]));
  return site;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [bindings, folder] = process.argv.slice(2);
  const site = assemble(await sources(bindings));
  rmSync(folder, { recursive: true, force: true });
  for (const [name, content] of site) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
