// What to hand out to whom, after a game of mooncake or a whole party.

import { download, get, pathOf } from "../api.js";
import { h } from "../dom.js";
import { button, linkButton } from "../parts/controls.js";
import { frame } from "../parts/frame.js";
import { icon } from "../parts/icons.js";
import { loadStyles } from "../parts/styles.js";
import { say } from "../words.js";

/** @import {Visit} from "../app.js" */
/** @import {Handout, HandoutTable, Share} from "../views.js" */

/** @param {Visit} visit */
export async function open({ parts }) {
  const [owner, id] = parts;
  const path = `${pathOf(parts)}/handout`;
  /** @type {[Handout, unknown]} */
  const [{ title, note, tables }] = await Promise.all([get(path), loadStyles("handout")]);
  return () => frame(title,
    h("div.heading", {},
      h("h1", {}, title),
      h("div.buttons.unprinted", {},
        button(say("handout-print"), () => print(), { is: { primary: true } }),
        button([icon("download"), say("handout-csv")], () => download(`${path}?csv=true`)),
        owner !== "games" && linkButton(`${owner}/${id}`, say("handout-back"), { rel: "prev" }))),
    note && h("p.notice", {}, note),
    h("div.handout", {}, tables.map(tableList)));
}

/** @param {HandoutTable} table */
function tableList({ title, people, left }) {
  return h("section.panel", {},
    title && h("h2", {}, title),
    h("table", {}, h("tbody", {},
      people.map(({ name, shares }) => h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, name)), sharesCell(shares))),
      left.length > 0 && h("tr.left-over", {}, h("th", { scope: "row" }, say("handout-left-over")), sharesCell(left)))));
}

/** @param {Share[]} shares */
function sharesCell(shares) {
  const item = (/** @type {Share} */ { text, rank }) => h("li", { is: { top: !rank || rank === "zhuangyuan" } }, text);
  return h("td", {}, shares.length ? h("ul", {}, shares.map(item)) : h("span.note", {}, say("handout-no-prize")));
}
