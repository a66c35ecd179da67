// The page that is showing: drawing it, and speaking up.

import { render } from "./dom.js";
import { matchHistoryToDialog } from "./navigation.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Session} from "./views.js" */

/**
 * @typedef {object} Visit One opening of a page.
 * @property {Session} session
 * @property {string[]} parts The variable parts of its path.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the page is left.
 * @property {(address: string, how?: {replace?: boolean}) => void} go Goes to another page, unless this one has been left.
 * @property {(query: object) => void} setQuery Keeps its choices in its address, unless it has been left.
 */

/** @type {() => Child} */
let draw = () => null;
let isDue = false;
let toastTimer = 0;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Shows a page. @param {() => Child} page */
export function show(page) {
  draw = page;
  redraw();
}

/** Draws the page again, once however often it is asked. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    render(byId("app"), draw(), run);
    matchHistoryToDialog();
  });
}

/**
 * Does what a player asked for, draws as it begins and as it ends, and says why if it fails.
 * @param {() => unknown} action
 */
export async function run(action) {
  redraw();
  try {
    await action();
  } catch (error) {
    if (!isAbort(error)) toast(explain(error));
  }
  redraw();
}

/** @param {unknown} error */
function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** An error as a sentence. @param {unknown} error */
export function explain(error) {
  const text = capital(error instanceof Error ? error.message : String(error));
  return /\p{Sentence_Terminal}$/u.test(text) ? text : say("sentence", { text });
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
export function toast(text) {
  const toast = byId("toast");
  // Shown afresh as a popover, it lies above any open dialog.
  for (const isShown of [false, true]) toast.togglePopover?.(isShown);
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 5000);
}

/** Tells a screen reader. A new element each time, so that a repeat is read too. @param {string} text */
export function announce(text) {
  byId("announcer").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

/**
 * Calls `handle` with each plain key press that is not meant for a field or a dialog.
 * @param {AbortSignal} signal
 * @param {(key: string) => (() => unknown) | false | null | undefined} handle Gives what the key does.
 */
export function onKeys(signal, handle) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    const isTaken =
      target.closest("input:not([type=radio], [type=checkbox]), select, dialog") ||
      (event.key.startsWith("Arrow") && target.closest("input")) ||
      (event.key === " " && target.closest("button, a, summary, input"));
    const isRepeat = event.repeat && !event.key.startsWith("Arrow");
    if (isTaken || isRepeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = handle(event.key.toLowerCase());
    if (!action) return;
    event.preventDefault();
    run(action);
  };
  addEventListener("keydown", listener, { signal });
}
