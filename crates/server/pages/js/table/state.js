// One device's state at a table: the server's latest view, and what is selected on this screen.

import { get, post } from "../api.js";
import { announce, redraw, run, toast } from "../app.js";
import { Coaching } from "../parts/coaching.js";
import { notifyOfTurn } from "../parts/notify.js";
import { contributionTo } from "../parts/proof.js";
import { isRefusal } from "../refusal.js";
import { say } from "../words.js";
import { CHEER_TIME, cheerFor } from "./cheer.js";
import { heldBeforeLeaving, keepForReturn, nextHand } from "./hand.js";
import { Outbox, isOnlyInterrupted } from "./outbox.js";
import { tellOfLosses } from "./returning.js";
import { Tutor } from "./tutor.js";

/** @import {Child} from "../dom.js" */
/** @import {Visit} from "../app.js" */
/** @import {PlayView, TableMessage} from "../views.js" */
/** @import {HandDie} from "./hand.js" */

/** For this many milliseconds after a throw, no button or key makes another. */
const REST = 500;
/** Live views that are this many milliseconds behind an answer have stalled. */
const LONGEST_LAG = 3000;

export class TableState {
  isOnline = true;
  /** Goes up whenever play moves on, which makes new dice tumble. It is 0 for what was there on arrival. */
  thrown = 0;
  /** @type {HandDie[]} */
  hand = [];
  /** The real dice tapped in so far. @type {number[]} */
  entered = [];
  /** The card that the player has chosen to look at. @type {number | null} */
  looking = null;
  /** The open dialog. @type {(() => Child) | null} */
  sheet = null;
  /** Whether dice have only just been thrown. */
  isResting = false;
  outbox = new Outbox(this);
  /** What is being typed, by field. @type {Record<string, string>} */
  drafts = {};
  /** What is being cheered. @type {string | null} */
  cheer = null;
  /** Connects afresh. */
  reconnect = () => {};
  #liveRevision = 0;
  #restTimer = 0;
  #cheerTimer = 0;
  /** @type {Promise<unknown> | null} */
  #contributing = null;

  /** @param {Visit} visit @param {TableMessage} view */
  constructor({ session, parts, signal, go }, view) {
    this.session = session;
    this.go = go;
    this.isTv = parts[1] === "tv";
    this.view = view;
    this.#liveRevision = view.revision;
    this.hint = new Coaching(signal);
    this.tutor = new Tutor(this, signal);
    this.#follow(null);
    this.hand = heldBeforeLeaving(this.hand, view.table);
    const keep = () => keepForReturn(this.hand, this.table);
    addEventListener("pagehide", keep, { signal });
    signal.addEventListener("abort", keep);
  }

  get table() {
    return this.view.table;
  }

  get you() {
    return this.view.you;
  }

  /** The game, which must have begun. */
  get play() {
    return /** @type {PlayView} */ (this.table.play);
  }

  get game() {
    const { games } = this.session;
    return games.find(({ game }) => game === this.table.variant.game) ?? games[0];
  }

  get names() {
    return this.table.seats.map(({ name }) => name);
  }

  get manages() {
    return !this.isTv && (this.you.creator || this.session.host);
  }

  get isMember() {
    return this.you.creator || this.you.seats.length + this.you.lent.length > 0;
  }

  /** Whether this device has no seat, and none to join. The big screen needs no telling. */
  get isWatching() {
    const { you, table } = this;
    const isClosed = table.phase !== "lobby" || (table.seats.length >= table.most && !you.creator);
    return isClosed && !this.isTv && you.seats.length + you.lent.length === 0;
  }

  get mayMove() {
    return this.you.may_move && !this.isTv;
  }

  /** Whether this device is to tap in real dice. */
  get isEntering() {
    return this.mayMove && this.table.play?.turn?.due === "real-roll";
  }

  /** @param {string} move */
  allows(move) {
    return this.mayMove && this.play.moves.includes(move);
  }

  /** The real dice to show as tapped in: the latest throw, of those that are on their way. */
  get tapped() {
    const all = [...this.entered, ...this.outbox.faces];
    const count = this.play.turn?.dice || 1;
    return all.slice(count * Math.floor((all.length - 1) / count));
  }

  /** Takes in a view, unless it has been overtaken. @param {TableMessage} view */
  receive(view, { isLive = false } = {}) {
    const before = this.view;
    // Revisions start from the server's clock, so live ones fall only if it restarts with that set back.
    const isRestart = isLive && view.revision < this.#liveRevision;
    if (isLive) this.#liveRevision = view.revision;
    if (view.revision < before.revision && !isRestart) return;
    this.view = view;
    this.#follow(before);
    tellOfLosses(before.you, this);
    this.outbox.review();
    redraw();
  }

  /** Asks the table for something. @param {string} what @param {object} body */
  async send(what, body) {
    try {
      /** @type {TableMessage} */
      const view = await post(`tables/${this.table.code}/${what}`, { version: this.table.version, ...body });
      this.receive(view);
      setTimeout(() => this.#liveRevision < view.revision && this.reconnect(), LONGEST_LAG);
    } catch (error) {
      if (isRefusal(error, "offline")) this.isOnline = false;
      // The live views may have stalled, and a request may have arrived although its answer has not.
      this.reconnect();
      await get(`tables/${this.table.code}`).then((view) => this.receive(view), () => {});
      throw error;
    }
  }

  /** @param {string} move */
  move(move) {
    this.isResting = false;
    return this.outbox.send(move);
  }

  /** Makes a move that throws dice, which then get a moment to land. @param {string} move */
  async throw(move) {
    if (this.isResting) return;
    this.isResting = true;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => run(() => (this.isResting = false)), REST);
    await this.outbox.send(move);
  }

  /** Enters one real die. The last one sends the roll. @param {number} face */
  enter(face) {
    const add = () => this.isEntering && this.entered.push(face) === this.play.turn?.dice && this.move(`roll ${this.entered.join("")}`);
    return this.outbox.inTurn(add, face);
  }

  /** Takes back the last real die, unless it is on its way or saved. */
  erase() {
    if (this.outbox.eraseWaiting()) return;
    if (this.outbox.trouble) {
      const { entered } = this;
      this.outbox.discard();
      this.entered = entered;
    }
    this.outbox.inTurn(() => this.entered.pop());
  }

  /** Adds this device's randomness to the dice key, if that is still to do. */
  async contribute() {
    const { phase, proof } = this.table;
    if (phase !== "lobby" || !proof || !this.isMember || this.you.contributed) return;
    this.#contributing ??= this.send("contribution", { contribution: contributionTo(proof) });
    await this.#contributing.finally(() => (this.#contributing = null));
  }

  /** @param {string | null} text */
  #cheer(text) {
    if (!text) return;
    this.cheer = text;
    clearTimeout(this.#cheerTimer);
    this.#cheerTimer = setTimeout(() => run(() => (this.cheer = null)), CHEER_TIME);
  }

  /** @param {TableMessage | null} before */
  #follow(before) {
    const { play, rematch, trouble } = this.table;
    const last = before?.table.play;
    if (!trouble || trouble.unsaved) this.contribute().catch(() => {});
    const correction = last && play?.corrections.slice(last.corrections.length).at(-1);
    if (correction) toast(correction.text);
    if (this.isTv && rematch && !before?.table.rematch) this.go(`t/${rematch}/tv`, { replace: true });
    if (!play || (last?.events === play.events && last.news === play.news)) return;

    // A correction or a latecomer leaves the turn in play as it is, with the dice tapped in so far.
    if (last && play.turn && isOnlyInterrupted(last, play)) {
      this.hint.clear();
      return announce(play.news ?? "");
    }

    const movesOn = Boolean(last && play.events > last.events && !play.interrupted);
    this.thrown = movesOn ? this.view.revision : 0;
    // Real dice that were just tapped in have done their tumbling on the table.
    if (before?.you.may_move && last?.turn?.due === "real-roll") this.thrown = 0;
    if (play.board.kind === "cards") this.hand = nextHand(this.hand, play.board, this.thrown);
    this.entered = [];
    this.hint.clear();
    const isNewTurn = this.mayMove && (!before?.you.may_move || last?.turn?.seat !== play.turn?.seat);
    if (this.mayMove || last?.turn?.seat !== play.turn?.seat) this.looking = null;
    if (!before) return;
    if (last) this.#cheer(cheerFor(this.view, last, this.game.title));
    const call = isNewTurn && typeof play.turn?.seat === "number" && say("play-call", { name: this.names[play.turn.seat] });
    announce([play.news, play.board.kind === "cards" && play.board.joker, play.result, call].filter(Boolean).join(" "));
    if (!isNewTurn || before.you.may_move || this.you.automatic) return;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(40);
    notifyOfTurn({ ...this.table, players: this.names });
  }
}
