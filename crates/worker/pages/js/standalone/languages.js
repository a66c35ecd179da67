// The text of a language other than English, which is fetched when it is first wanted, and then kept.

import { fetchLanguage } from "./module.js";

/** @import {Language} from "./messages.js" */

/** It outlasts a version. The service worker looks here for the languages that a new one must bring. */
const CACHE = `dicecup-languages ${new URL("../../..", import.meta.url)}`;

/** @param {string} tag @returns {Promise<Language>} */
export async function loadLanguage(tag) {
  const url = new URL(`languages/${tag}.json`, import.meta.url);
  const cache = await self.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(url);
  if (kept) return kept.json();

  const language = await fetchLanguage(tag);
  const earlier = (await cache?.keys())?.find((request) => request.url.endsWith(`/${tag}.json`));
  // If there is no room for it, it is fetched again next time.
  await cache?.put(url, new Response(JSON.stringify(language))).then(() => earlier && cache.delete(earlier), () => {});
  return language;
}
