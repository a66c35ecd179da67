// This device's language: the browser's, until its player chooses another.

import { get } from "./api.js";
import { h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { reopenPage } from "./navigation.js";
import { field, select } from "./parts/controls.js";
import { language, say, speak } from "./words.js";

/** @import {Catalogue} from "./words.js" */

/** @param {Catalogue} catalogue */
function takeUp(catalogue) {
  speak(catalogue);
  // These are shown before the words arrive, or when they do not. check.js puts them in place.
  const names = [...document.querySelectorAll("[data-words]")].map((element) => element.getAttribute("data-words"));
  remember("early words", { language: catalogue.language, ...Object.fromEntries(names.map((name) => [name, say(`early-${name}`)])) });
  document.dispatchEvent(new Event("words"));
}

export const fetchWords = async () => takeUp(await get("words"));

/** The choice is kept only if its words can be had. @param {string} tag */
async function switchTo(tag) {
  const before = recall("language", "");
  remember("language", tag);
  try {
    /** @type {Catalogue} */
    const catalogue = await get("words");
    if (catalogue.language !== tag) throw new Error(say("language-not-fetched"));
    takeUp(catalogue);
  } catch (error) {
    remember("language", before);
    await fetchWords().catch(() => {});
    throw error;
  }
  reopenPage();
}

/** Each language under its own name, beside a mark that reads in any. */
export function languageChoice() {
  const { tag, offers } = language();
  return h("div.language", {}, field(`🌐 ${say("language")}`, select(offers.map((offer) => [offer.tag, offer.name]), tag, switchTo)));
}
