// One device's state at a party: the server's latest view, and what is open on this screen.

import { get, post, watch } from "../api.js";
import { redraw } from "../app.js";
import { isRefusal } from "../refusal.js";

/** @import {Child} from "../dom.js" */
/** @import {Visit} from "../app.js" */
/** @import {PartyMessage} from "../views.js" */

/** How often a guest's phone asks how the party stands, in milliseconds. */
const REFRESH = 3000;

export class PartyState {
  isOnline = true;
  isClosed = false;
  /** The open dialog. @type {(() => Child) | null} */
  sheet = null;
  /** What is being typed or chosen, by field. @type {Record<string, string>} */
  drafts = {};

  /** @param {Visit} visit @param {PartyMessage} view */
  constructor({ session, parts, signal, go }, view) {
    this.session = session;
    this.go = go;
    this.isTv = parts[1] === "tv";
    this.view = view;
    // Hundreds of phones cannot each be sent every throw of every table.
    if (this.isTv || this.manages) this.#watch(signal);
    else this.#poll(signal);
  }

  get party() {
    return this.view.party;
  }

  get you() {
    return this.view.you;
  }

  get manages() {
    return !this.isTv && (this.you.creator || this.session.host);
  }

  /** The tables, the heats and the final. */
  get allTables() {
    const { tables, heats, final_table: last } = this.party;
    return [...tables, ...heats, ...(last ? [last] : [])];
  }

  /** Asks the party for something. @param {string} what @param {object} [body] */
  async send(what, body) {
    this.#receive(await post(`parties/${this.party.code}/${what}`, body));
  }

  /** @param {PartyMessage} view */
  #receive(view, { isLive = false } = {}) {
    if (isLive || view.revision >= this.view.revision) this.view = view;
    this.isOnline = true;
    redraw();
  }

  /** @param {unknown} why */
  #lose(why) {
    this.isOnline = false;
    this.isClosed = isRefusal(why, "no-table");
    redraw();
  }

  /** @param {AbortSignal} signal */
  #watch(signal) {
    watch(this.party.code, signal, { of: "parties", view: (view) => this.#receive(view, { isLive: true }), lost: (why) => this.#lose(why) });
  }

  /** @param {AbortSignal} signal */
  async #poll(signal) {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, REFRESH));
      if (signal.aborted || this.isClosed) return;
      if (!document.hidden) await get(`parties/${this.party.code}`).then((view) => this.#receive(view), (why) => this.#lose(why));
    }
  }
}
