// The worker that has the tables and the saved games. The coach's work is done in others.

import load, { Application, chooseLanguage, claimFiles, learnLanguage, pageWords } from "./dicecup.js";
import { loadLanguage } from "./languages.js";
import { addFileTables, compile } from "./module.js";

/** @import {Asked, Told} from "./messages.js" */

/** A tab that has just closed may hold the files a little longer. In milliseconds. */
const CLAIM_WAITS = [50, 100, 200, 400, 800, 1600];
const CLAIM_AGAIN = 2000;

/** These read no file. Any other request waits for the tables that reading one needs. */
const READS_NO_FILE = /^(session|storage|names|players|tables|games|stats|rules(?!\/file)|advice|odds|jobs|practice|contest)\b/;

/** @type {WebAssembly.Memory} */
let memory;
let hasFileTables = false;
/** @type {Application} */
let application;
let language = "en";
let alarm = 0;

/** @param {Told} message */
const tell = (message) => postMessage(message);

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Most private windows have none, and nor has a site without HTTPS. */
async function hasFiles() {
  try {
    await navigator.storage.getDirectory();
    return "FileSystemSyncAccessHandle" in self;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError";
  }
}

async function claimFilesSoon() {
  for (const wait of CLAIM_WAITS) {
    if (await claimFiles()) return;
    await sleep(wait);
  }
  // Meanwhile the application plays on unsaved, and keeps trying to open the games.
  const claimLater = () => setTimeout(async () => (await claimFiles()) || claimLater(), CLAIM_AGAIN);
  claimLater();
}

/** A language that cannot be had leaves the one that was spoken. @param {string} wanted */
async function speak(wanted) {
  const tag = chooseLanguage(wanted);
  if (tag !== language && tag !== "en") {
    const loaded = await loadLanguage(tag).catch(() => null);
    if (!loaded) return;
    learnLanguage(tag, loaded.program, loaded.pages);
    tell({ kind: "language", language: { ...loaded, pages: "" } });
  }
  language = tag;
  application?.speak(tag);
}

function advance() {
  clearTimeout(alarm);
  JSON.parse(application.advance()).forEach(tell);
  const pause = application.pause();
  if (pause !== undefined) alarm = setTimeout(advance, pause);
}

/** Each part becomes a blob at once, which the browser can put on its disk. @param {number} id */
async function downloadAll(id) {
  let backup;
  try {
    backup = application.beginBackup();
    const parts = [];
    for (let text; (text = application.continueBackup(backup)) !== undefined; await sleep(0)) parts.push(new Blob([text]));
    advance();
    tell({ kind: "reply", id, status: 200, body: new Blob(parts), file: "dicecup.dice" });
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    tell({ kind: "reply", id, status: 503, body: refusal });
  } finally {
    backup?.free();
  }
}

/** @param {number} id @param {Blob} file @param {string | null} encoding */
function upload(id, file, encoding) {
  const reader = new FileReaderSync();
  const slice = (/** @type {number} */ start, /** @type {number} */ end) => new Uint8Array(reader.readAsArrayBuffer(file.slice(start, end)));
  application.upload(id, slice, file.size, encoding);
}

/** @param {Asked & {kind: "request"}} request */
async function carryOut({ id, method, path, body = "" }) {
  const [route, query] = path.split("?");
  if (route === "words") return tell({ kind: "reply", id, status: 200, body: pageWords(language) });
  if (route === "records" && method === "GET") return void downloadAll(id).catch(fail);
  if (!hasFileTables && !READS_NO_FILE.test(route)) {
    hasFileTables = await addFileTables(memory).then(() => true, () => false);
    if (!hasFileTables) return tell({ kind: "not-loaded", id });
  }
  if (route === "records") upload(id, new Blob([body]), new URLSearchParams(query).get("encoding"));
  else application.request(id, method, path, typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer()));
}

/** @param {Asked} message */
async function handle(message) {
  if (message.kind === "load") {
    const module = await compile();
    tell({ kind: "module", module });
    ({ memory } = await load({ module_or_path: module }));
  } else if (message.kind === "open") {
    if (await hasFiles()) await claimFilesSoon();
    application = new Application(language);
  } else if (message.kind === "speak") await speak(message.wanted);
  else if (message.kind === "request") await carryOut(message);
  else if (message.kind === "watch") application.watch(message.id, message.code);
  else if (message.kind === "leave") application.leave(message.id);
  else if (message.kind === "report") application.report(message.id, message.fraction);
  else application.finish(message.id, message.outcome);
  if (application) advance();
}

/** @param {unknown} error */
const fail = (error) => tell({ kind: "failed", why: String(error) });

let queue = Promise.resolve();
onmessage = ({ data }) => (queue = queue.then(() => handle(data)).catch(fail));
