// Text and links to send to a friend.

import { hrefOf, siteForOthers } from "../address.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { button, copyFrom } from "./controls.js";

/** @import {Session} from "../views.js" */

/** The URL at which other devices find a page. @param {string} address @param {Session} session */
export function urlForOthers(address, session) {
  // A static host has the page at the top, and the scripts in a folder of their version.
  return new URL(hrefOf(address), session.standalone ? location.href : siteForOthers(session.address).site).href;
}

/** @param {string} label @param {string} text */
export function textToSend(label, text) {
  const share = () => navigator.share({ text });
  const copy = (/** @type {Event & {target: Element}} */ { target }) =>
    copyFrom(target.closest(".to-send")?.firstElementChild ?? null, say("share-copied"));
  return h("div.stack.to-send", {},
    h("textarea", { readonly: true, rows: 4, "aria-label": label, value: text }),
    h("div.buttons", {},
      "share" in navigator && button(say("share"), share, { is: { primary: true } }),
      h("button.button", { type: "button", onclick: copy }, say("share-copy"))));
}
