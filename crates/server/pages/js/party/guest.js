// A guest's way to their table.

import { h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { field, form, input, linkButton, select } from "../parts/controls.js";
import { dotted, list } from "../parts/format.js";
import { say } from "../words.js";

/** @import {PartyState} from "./state.js" */

/** The latest first, so that a champion finds the final on top. @param {PartyState} state */
export function ownTables({ you }) {
  return you.tables.length > 0 && h("ul.panel.rows.shortcuts", {}, [...you.tables].reverse().map(({ code, title, names, may_move: isDue }, index) =>
    h("li", {},
      h("span.grow", {}, h("b", {}, title), h("small", {}, list(names))),
      linkButton(`t/${code}`, isDue ? say("your-turn") : say("party-go-to-table"), { is: { primary: index === 0 } }))));
}

/** For a guest who has no table yet, or whose table has not begun. @param {PartyState} state */
export function joinForm(state) {
  const { party, you, drafts, manages, session } = state;
  const own = party.tables.find(({ code }) => code === you.tables[0]?.code);
  if (party.phase !== "tables" || (own && own.phase !== "lobby")) return null;

  const name = own ? you.tables[0].names[0] : (drafts.name ?? recall("name", ""));
  const option = (/** @type {number} */ index) => {
    const { title, players, phase } = party.tables[index];
    const label = dotted(title, say("party-table-guests", { count: players.length }), phase === "playing" && say("party-table-under-way"));
    return /** @type {[string, string]} */ ([String(index + 1), label]);
  };
  const options = party.tables.flatMap((table, index) => (table.has_room && table !== own ? [option(index)] : []));
  if (!own) options.unshift(["", say("party-any-table")]);
  if (!options.length) return null;
  const [picked] = options.find(([number]) => number === drafts.table) ?? options[0];

  const join = async () => {
    const before = new Set(you.tables.map(({ code }) => code));
    await state.send("join", { name, table: Number(picked) || null });
    remember("name", name.trim());
    const table = state.you.tables.find(({ code }) => !before.has(code));
    if (table && !manages) state.go(`t/${table.code}`);
  };
  const nameProps = { required: true, maxlength: session.limits.name, enterkeyhint: "go" };
  return h("section.panel", {}, form(join,
    !own && field(say("your-name"), input(name, (text) => (drafts.name = text), nameProps)),
    field(own ? say("party-other-table") : say("party-which-table"), select(options, picked, (number) => (drafts.table = number))),
    h("button.button", { is: { primary: !own && !manages } }, own ? say("party-move") : say("party-join"))));
}
