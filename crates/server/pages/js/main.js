// Opens the page that the address names.

import { here, takeKey } from "./address.js";
import { get, post } from "./api.js";
import { announce, byId, run, show, toast } from "./app.js";
import { h } from "./dom.js";
import { fetchWords } from "./language.js";
import { followRenames } from "./names.js";
import { followAddress, navigationUntil } from "./navigation.js";
import { problemPage } from "./parts/frame.js";
import { Refusal, isRefusal } from "./refusal.js";
import { ignoreStrayTaps } from "./taps.js";
import { say } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Visit} from "./app.js" */
/** @import {Session} from "./views.js" */

/** @type {[RegExp, () => Promise<{open(visit: Visit): (() => Child) | Promise<() => Child>}>][]} */
const ROUTES = [
  [/^$/, () => import("./pages/home.js")],
  [/^new\/(\w+)$/, () => import("./pages/setup.js")],
  [/^t\/([^/]+)(?:\/(tv))?$/, () => import("./table/page.js")],
  [/^(t|games)\/([^/]+)\/review$/, () => import("./pages/review.js")],
  [/^t\/([^/]+)\/result$/, () => import("./pages/result.js")],
  [/^(t|games)\/([^/]+)\/challenge$/, () => import("./pages/sharing.js")],
  [/^(daily|challenge)(?:\/(.+))?$/, () => import("./pages/contest.js")],
  [/^(t|p|games)\/([^/]+)\/handout$/, () => import("./pages/handout.js")],
  [/^(?:party|p\/([^/]+)(?:\/(tv))?)$/, () => import("./pages/party.js")],
  [/^history$/, () => import("./pages/history.js")],
  [/^stats$/, () => import("./pages/stats.js")],
  [/^practice$/, () => import("./pages/practice.js")],
  [/^position$/, () => import("./pages/position.js")],
  [/^odds$/, () => import("./pages/odds.js")],
  [/^chart$/, () => import("./chart/page.js")],
  [/^rules$/, () => import("./pages/rules.js")],
];

/** @type {Session | null} */
let lastSession = null;
let leaving = new AbortController();
let visits = 0;

/** Follows the host link or the invitation link, if the page was opened by it. @param {string} name @param {string} welcome */
async function followLink(name, welcome) {
  const key = takeKey(name);
  if (key === undefined) return;
  await run(async () => {
    await post(name, { key });
    toast(welcome);
  });
}

/** Asked for each page, since renames and trouble come and go. The last one will do while the network is away. */
async function currentSession() {
  try {
    lastSession = await get("session");
  } catch (error) {
    if (!lastSession) throw error;
  }
  return /** @type {Session} */ (lastSession);
}

/** @param {AbortSignal} signal */
async function load(signal) {
  await followLink("host", say("host-welcome"));
  await followLink("invitation", say("invited"));
  const { path } = here();
  const route = ROUTES.find(([pattern]) => pattern.test(path));
  if (!route) throw new Error(say("error-no-page"));
  const [page, session] = await Promise.all([route[1](), currentSession()]);
  signal.throwIfAborted();
  await followRenames(session, signal);
  signal.throwIfAborted();
  const parts = path.match(route[0])?.slice(1) ?? [];
  return page.open({ session, parts, query: here().query, signal, ...navigationUntil(signal) });
}

async function openPage() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  // A script that failed to load is a TypeError.
  const page = await load(signal).catch((error) => () => (error instanceof TypeError ? void showNotLoaded(error) : problemPage(error)));
  if (signal.aborted) return;
  byId("not-loaded").hidden = true;
  announce("");
  const key = (visits += 1);
  // A screen reader starts a new page at its top.
  const mounted = (/** @type {HTMLElement} */ element) => {
    scrollTo(0, 0);
    if (key > 1) element.focus({ preventScroll: true });
  };
  show(() => h("div.page", { key, tabindex: -1, mounted }, page()));
}

/** In place of any page, when its scripts or the words have not arrived. index.html has the text. @param {unknown} error */
function showNotLoaded(error) {
  const hasReason = error instanceof Refusal && !isRefusal(error, "offline");
  byId("not-loaded").querySelectorAll("p")[1].textContent = hasReason ? error.message : "";
  byId("not-loaded").hidden = false;
}

ignoreStrayTaps();
if (byId("too-old").hidden) fetchWords().then(() => followAddress(openPage), showNotLoaded);
