// Carries requests to the application in a worker, where there is no server.

import { fileUrl } from "../address.js";
import { byId, redraw, show } from "../app.js";
import { slots } from "../parts/standalone.js";
import { Refusal } from "../refusal.js";
import { say, wantedLanguages } from "../words.js";
import { Coaches } from "./coaches.js";
import { keepUpToDate } from "./install.js";
import { failedPage, homeNotices, installNote, otherTabPage, storagePanel, tableNotice } from "./notices.js";
import { askToPersistOnce, lookAtStorage, storage } from "./storage.js";
import { askOtherTab, becomeOnlyTab } from "./tabs.js";

/** @import {Watcher} from "../api.js" */
/** @import {TableView} from "../views.js" */
/** @import {Asked, Reply, Told} from "./messages.js" */

/** The requests that home and the history make as they open, and so show the storage as it is then. */
const SHOWS_STORAGE = /^(tables|games|records)(\?|$)/;

/** @type {Map<number, {resolve(reply: Reply): void, reject(error: Error): void}>} */
const requests = new Map();
/** @type {Map<number, Watcher>} */
const watchers = new Map();
/** @type {Set<string>} */
const warmedUp = new Set();
let lastId = 0;
/** @type {Coaches} */
let coaches;
/** @type {Promise<void> | undefined} */
let opened;
/** @type {Refusal | undefined} */
let failure;

const worker = new Worker(fileUrl("js/standalone/app-worker.js"), { type: "module", name: "app" });

/** @param {Asked} message */
const tell = (message) => worker.postMessage(message);

async function open() {
  keepUpToDate();
  await becomeOnlyTab({ whileWaiting: () => show(() => otherTabPage(askOtherTab)), mayLeave: () => !storage.isAtRisk });
  tell({ kind: "open" });
  await lookAtStorage(ask);
}

/** A panic leaves the application in no state to go on. What was shown has been stored. @param {string} why */
function fail(why) {
  if (failure) return;
  failure = new Refusal({ code: "internal", message: why });
  worker.terminate();
  if (opened) show(() => failedPage(why));
  else for (const { reject } of requests.values()) reject(failure);
}

/** Any question builds the points table, so that the first hint need not. @param {TableView} table */
function warmUp({ variant, settings }) {
  const position = JSON.stringify(variant);
  if (!settings.hints || warmedUp.has(position)) return;
  warmedUp.add(position);
  // A game that has no card refuses this, and needs no table.
  ask("POST", "advice", position);
}

/** @param {Told} message */
function hear(message) {
  if (message.kind === "reply") {
    requests.get(message.id)?.resolve(message);
    requests.delete(message.id);
  } else if (message.kind === "not-loaded") {
    requests.get(message.id)?.reject(new Refusal({ code: "offline", message: say("offline-not-loaded") }));
    requests.delete(message.id);
  } else if (message.kind === "view") {
    const [watcher, view] = [watchers.get(message.id), JSON.parse(message.json)];
    if (view.error) return watcher?.lost(new Refusal(view.error));
    watcher?.view(view);
    warmUp(view.table);
  } else if (message.kind === "module") coaches = new Coaches(message.module, tell);
  else if (message.kind === "language") coaches.language = message.language;
  else if (message.kind === "job") coaches.add(message);
  else if (message.kind === "cancel") coaches.cancel(message.id);
  else if (message.kind === "failed") fail(message.why);
  else {
    storage.isAtRisk = message.is_at_risk;
    redraw();
  }
}

/** @param {string} method @param {string} path @param {string | Blob} [body] */
async function ask(method, path, body) {
  if (failure) throw failure;
  const id = (lastId += 1);
  tell({ kind: "request", id, method, path, body });
  /** @type {Reply} */
  const reply = await new Promise((resolve, reject) => requests.set(id, { resolve, reject }));
  const headers = new Headers(reply.file ? { "content-disposition": `attachment; filename="${reply.file}"` } : {});
  // With a type of text, some browsers would add `.txt` to the file's name.
  headers.set("content-type", reply.file ? "application/octet-stream" : "application/json");
  return new Response(reply.body, { status: reply.status, headers });
}

/** @param {string} method @param {string} path @param {string | Blob} [body] */
export async function send(method, path, body) {
  if (!("WebAssembly" in window)) throw new Refusal({ code: "internal", message: byId("no-webassembly").textContent ?? "" });
  // The words come first, because a second tab needs them to say what it is waiting for.
  if (path === "words") tell({ kind: "speak", wanted: wantedLanguages() });
  else await (opened ??= open());
  const response = await ask(method, path, body);
  if (SHOWS_STORAGE.test(path)) await lookAtStorage(ask);
  if (response.ok && /\/start$|^contest\/table$/.test(path)) askToPersistOnce();
  return response;
}

/** @param {string} code @param {AbortSignal} signal @param {Watcher} watcher */
export function watch(code, signal, watcher) {
  if (!signal.aborted) {
    const id = (lastId += 1);
    watchers.set(id, watcher);
    tell({ kind: "watch", id, code });
    signal.addEventListener("abort", () => {
      watchers.delete(id);
      tell({ kind: "leave", id });
    });
  }
  // This connection is never in doubt.
  return () => {};
}

tell({ kind: "load" });
worker.addEventListener("message", ({ data }) => hear(data));
worker.addEventListener("error", (event) => fail(event.message ?? ""));
Object.assign(slots, { homeTop: homeNotices, homeFoot: installNote, history: storagePanel, table: tableNotice });

addEventListener("beforeunload", (event) => storage.isAtRisk && event.preventDefault());
// A page that is kept for the Back button must not keep the saved games from the next one.
addEventListener("pagehide", () => storage.isAtRisk || worker.terminate());
addEventListener("pageshow", (event) => event.persisted && !storage.isAtRisk && location.reload());
