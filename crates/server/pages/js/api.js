// The one way to the application. The offline app's build puts its own carrier in the place of network.js.

import { withQuery } from "./address.js";
import { Refusal, throwOffline } from "./refusal.js";
import { say } from "./words.js";

/**
 * @typedef {object} Watcher
 * @property {"parties"} [of] Given, the code is a party's, which only a server has.
 * @property {(view: any) => void} view Called with the table's or the party's message at once, and after each change.
 * @property {(refusal: Refusal | null) => void} lost Called when views stop coming.
 *
 * @typedef {object} Carrier What carries the requests. Paths are those of docs/reference/api.md, after `/api/`.
 * @property {(method: string, path: string, body?: string | Blob) => Promise<Response>} send
 * @property {(code: string, signal: AbortSignal, watcher: Watcher) => () => void} watch Gives a way to connect afresh.
 * @property {(url: string) => string} [qrImage] The address of a picture. Only a server invites anyone.
 */

/** @type {Promise<Carrier>} */
const carrier = import("./network.js");

/** @param {string} method @param {string} path @param {string | Blob} [body] */
async function send(method, path, body) {
  const response = await (await carrier).send(method, path, body);
  if (response.ok) return response;
  const fallback = { code: "unknown", message: say("error-status", { status: response.status }) };
  throw new Refusal(await response.json().then((answer) => answer.error, () => fallback));
}

/** @param {string} method @param {string} path @param {unknown} [body] @returns {Promise<any>} */
export async function request(method, path, body) {
  const response = await send(method, path, JSON.stringify(body));
  return response.status === 204 ? null : response.json().catch(throwOffline);
}

/** The path of the table, party or saved game in an address such as `t/BCDFG/review`. @param {string[]} parts */
export const pathOf = ([kind, id]) => `${{ t: "tables", p: "parties" }[kind] ?? kind}/${id}`;

/** @param {string} path @param {object} [query] */
export const get = (path, query) => request("GET", withQuery(path, query));

/** @param {string} path @param {unknown} [body] */
export const post = (path, body = {}) => request("POST", path, body);

/** @param {string} path @param {Blob} file @returns {Promise<any>} */
export const upload = async (path, file) => (await send("POST", path, file)).json().catch(throwOffline);

/** Saves the answer as a file. @param {string} path */
export async function download(path) {
  const response = await send("GET", path);
  saveFile(await response.blob().catch(throwOffline), response.headers.get("content-disposition")?.split('"')[1] ?? "game.dice");
}

/** @param {Blob} contents @param {string} name */
export function saveFile(contents, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Follows a table or a party until `signal` aborts.
 * @param {string} code
 * @param {AbortSignal} signal
 * @param {Watcher} watcher
 * @returns {() => void} Connects afresh, for when the connection is in doubt.
 */
export function watch(code, signal, watcher) {
  const watching = carrier.then(({ watch }) => watch(code, signal, watcher));
  return () => watching.then((reconnect) => reconnect());
}

/** @param {string} url */
export const qrImage = async (url) => (await carrier).qrImage?.(url) ?? "";
