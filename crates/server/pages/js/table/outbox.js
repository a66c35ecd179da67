// Moves on their way to the table. One travels at a time, and what is tapped meanwhile waits its turn.

import { explain, run } from "../app.js";
import { Refusal, isRefusal } from "../refusal.js";
import { say } from "../words.js";

/** @import {PlayView} from "../views.js" */
/** @import {TableState} from "./state.js" */

/**
 * @typedef {object} Sent
 * @property {string} move
 * @property {PlayView} play The game that the move is meant for.
 * @property {boolean} mayHaveArrived Whether an answer to it has been lost.
 * @property {unknown} [failure] Why it is not saved, while it waits to be sent again.
 */

/** Refusals that sending again would not change. */
const FINAL = ["illegal", "not-your-turn", "not-allowed", "no-table"];

/** Whether what has happened leaves the turn in play as it was. @param {PlayView} before @param {PlayView} now */
export const isOnlyInterrupted = (before, now) =>
  now.events > before.events && now.moves_made === before.moves_made && now.turn?.seat === before.turn?.seat;

export class Outbox {
  /** @type {Sent | null} */
  #sent = null;
  /** Each with its face, if it enters a real die. @type {{act: () => unknown, face?: number}[]} */
  #waiting = [];
  #state;

  /** @param {TableState} state */
  constructor(state) {
    this.#state = state;
  }

  get isBusy() {
    return this.#sent !== null;
  }

  /** The real dice that are waiting. */
  get faces() {
    return this.#waiting.flatMap(({ face }) => face ?? []);
  }

  /** A sentence, while a move waits to be sent again. */
  get trouble() {
    return this.#sent?.failure ? notSaved(this.#sent.move, this.#sent.failure) : null;
  }

  /** Does `act` now, or after all that was tapped before it. @param {() => unknown} act @param {number} [face] */
  inTurn(act, face) {
    return this.isBusy ? void this.#waiting.push({ act, face }) : act();
  }

  /** Takes back the last tap, if it is a die that is still waiting. */
  eraseWaiting() {
    return Boolean(this.#waiting.at(-1)?.face && this.#waiting.pop());
  }

  /** Sends a move, in place of one that has failed. One that `isChecked` is past the tutor. @param {string} move */
  send(move, { isChecked = false } = {}) {
    if (this.trouble) this.discard();
    const { play } = this.#state;
    // A choice holds only for the position that it was made in.
    return this.inTurn(() => {
      if (this.#state.play.events !== play.events) return null;
      const sent = { move, play, mayHaveArrived: false };
      return !isChecked && this.#state.tutor.minds(move) ? this.#check(sent) : this.#deliver(sent);
    });
  }

  sendAgain() {
    return this.#sent?.failure ? this.#deliver(this.#sent) : null;
  }

  /** Gives up the move, and the taps that counted on it. */
  discard() {
    [this.#sent, this.#waiting, this.#state.entered] = [null, [], []];
  }

  /** Once the game has moved on, a move that seemed to fail has either arrived or is out of date. */
  review() {
    const sent = this.#sent;
    if (!sent?.failure) return;
    if (this.#stillFits(sent)) sent.play = this.#state.play;
    else if (this.#hasArrived(sent)) this.#goOn();
    else run(() => this.#giveUp(sent, sent.failure));
  }

  /** @param {Sent} sent */
  async #check(sent) {
    this.#sent = sent;
    const isDoubted = await this.#state.tutor.objectsTo(sent.move);
    return isDoubted || sent.play.events !== this.#state.play.events ? this.discard() : this.#deliver(sent);
  }

  /** @param {Sent} sent */
  async #deliver(sent) {
    this.#sent = Object.assign(sent, { failure: null });
    try {
      await this.#state.send("moves", { move: sent.move });
    } catch (error) {
      sent.mayHaveArrived ||= !(error instanceof Refusal) || isRefusal(error, "offline") || isRefusal(error, "unknown");
      if (!this.#hasArrived(sent)) return this.#fail(sent, error);
    }
    this.#goOn();
  }

  /** @param {Sent} sent */
  #hasArrived({ move, play, mayHaveArrived }) {
    const now = this.#state.play;
    if (!mayHaveArrived) return false;
    if (move === "undo") return now.events < play.events;
    if (move === "redo") return now.events > play.events;
    return move === "call off" ? !now.turn : now.moves_made > play.moves_made;
  }

  /** Whether sending it again would do what was meant. An interruption changes what there is to undo or redo. @param {Sent} sent */
  #stillFits({ move, play }) {
    const now = this.#state.play;
    return now.events === play.events || (move !== "undo" && move !== "redo" && isOnlyInterrupted(play, now));
  }

  /** @param {Sent} sent @param {unknown} error */
  #fail(sent, error) {
    if (!this.#stillFits(sent) || FINAL.some((code) => isRefusal(error, code))) this.#giveUp(sent, error);
    else sent.failure = error;
  }

  /** @param {Sent} sent @param {unknown} error */
  #giveUp({ move }, error) {
    this.discard();
    throw new Error(notSaved(move, error));
  }

  #goOn() {
    [this.#sent, this.#state.entered] = [null, []];
    while (!this.isBusy && this.#waiting.length) run(this.#waiting.splice(0, 1)[0].act);
  }
}

/** @param {string} move @param {unknown} error */
function notSaved(move, error) {
  const faces = move.match(/^roll (\d+)$/)?.[1];
  const why = explain(error);
  return faces ? say("move-throw-not-saved", { dice: [...faces].join(" "), why }) : say("move-not-saved", { why });
}
