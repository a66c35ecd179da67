// Moving between pages, and what the Back button does. An open dialog has an entry of its own in
// the browser's history, so that Back closes it and leaves the page alone.

import { addressOf, here, hrefOf, withQuery } from "./address.js";

let openPage = () => {};
let isAtDialog = Boolean(history.state?.isDialog);
let shownUrl = location.href;

/** While a closed dialog's entry is being left, which takes a moment: what is to be done afterwards. @type {(() => void)[] | null} */
let afterwards = null;

/** While a link leads back: its address, whose query may differ from the earlier entry's. @type {string | null} */
let returningTo = null;

const openDialog = () => document.querySelector("dialog");

/** At once, where `close()` would tell the page only later. */
const closeDialog = () => openDialog()?.dispatchEvent(new Event("close"));

function noteEntry() {
  [isAtDialog, shownUrl] = [Boolean(history.state?.isDialog), location.href];
}

/** Calls `open` now, and whenever the address names another page. @param {() => void} open */
export function followAddress(open) {
  openPage = () => {
    closeDialog();
    open();
  };
  addEventListener("popstate", () => {
    if (returningTo !== null) history.replaceState(history.state, "", hrefOf(returningTo));
    returningTo = null;
    const isSamePage = location.href === shownUrl && (isAtDialog || history.state?.isDialog);
    const waiting = afterwards;
    afterwards = null;
    noteEntry();
    if (!isSamePage) openPage();
    else if (!waiting) closeDialog();
    for (const step of waiting ?? []) step();
    // After any drawing that this has asked for.
    queueMicrotask(matchHistoryToDialog);
  });
  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const address = addressOf(link);
    const leadsBack = link.rel === "prev" && history.state?.from?.split("?")[0] === address.split("?")[0];
    if (!leadsBack) return go(address, { replace: address === addressOf(location) });
    returningTo = address;
    history.go(isAtDialog ? -2 : -1);
  });
  openPage();
}

/** Opens the page that is showing afresh. */
export const reopenPage = () => go(addressOf(location), { replace: true });

/**
 * A page's own ways to change the address. They do nothing once it has been left, when a slow answer may still call them.
 * @param {AbortSignal} signal
 * @returns {{go: typeof go, setQuery: typeof setQuery}}
 */
export const navigationUntil = (signal) => ({
  go: (address, how) => void (signal.aborted || go(address, how)),
  setQuery: (query) => void (signal.aborted || setQuery(query)),
});

/** Goes to another page. With `replace`, Back does not return to this one. @param {string} address */
export function go(address, { replace = false } = {}) {
  if (afterwards) return void afterwards.push(() => go(address, { replace }));
  if (isAtDialog) {
    leaveDialogEntry();
    return go(address, { replace });
  }
  if (replace) history.replaceState(history.state, "", hrefOf(address));
  else history.pushState({ from: addressOf(location) }, "", hrefOf(address));
  noteEntry();
  openPage();
}

/** Keeps a page's choices in its address. @param {object} query */
function setQuery(query) {
  if (afterwards) return void afterwards.push(() => setQuery(query));
  history.replaceState(history.state, "", hrefOf(withQuery(here().path, query)));
  noteEntry();
}

/** Adds or leaves the dialog's entry, once the page has been drawn. */
export function matchHistoryToDialog() {
  if (afterwards || isAtDialog === Boolean(openDialog())) return;
  if (isAtDialog) return leaveDialogEntry();
  history.pushState({ ...history.state, isDialog: true }, "");
  noteEntry();
}

function leaveDialogEntry() {
  afterwards = [];
  history.back();
}
