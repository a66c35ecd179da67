// Correcting what was entered earlier: a box on a card, or a throw. The table lists what can be done.

import { get } from "../api.js";
import { explain } from "../app.js";
import { h } from "../dom.js";
import { entryButtons } from "../parts/card.js";
import { button, field, select, tag } from "../parts/controls.js";
import { dice, dicePad } from "../parts/dice.js";
import { say } from "../words.js";
import { tableSheet } from "./sheet.js";

/** @import {Child} from "../dom.js" */
/** @import {BoxToCorrect, WrittenList, WrittenView} from "../views.js" */
/** @import {TableState} from "./state.js" */

/** @param {TableState} state */
export const mayCorrect = (state) => state.you.can_correct && !state.isTv;

/** Whether this device may correct the entries of the player in `seat`. @param {TableState} state @param {number} seat */
export const mayCorrectSeat = (state, seat) => mayCorrect(state) && !state.table.seats[seat].bot;

/** @param {TableState} state @param {object} [query] @returns {Promise<WrittenView[]>} */
async function written(state, query) {
  /** @type {WrittenList} */
  const list = await get(`tables/${state.table.code}/written`, query);
  return list.written;
}

/** @param {TableState} state @param {number} seat @param {string} box */
export async function correctBox(state, seat, box) {
  open(state, (await written(state, { seat: String(seat), box }))[0]);
}

/** @param {TableState} state @param {number} seat @param {number} number */
export async function correctThrow(state, seat, number) {
  open(state, (await written(state)).find((it) => it.seat === seat && it.number === number));
}

/** Lists all that has been entered, to pick the one that is wrong. @param {TableState} state */
export async function chooseEntry(state) {
  const all = await written(state);
  const row = (/** @type {WrittenView} */ it) =>
    h("li", {}, h("button", { type: "button", onclick: () => (it.box ? correctBox(state, it.seat, it.box) : open(state, it)) },
      tag(it.seat, state.names[it.seat]),
      h("span.note.grow", {}, it.title),
      it.dice.length > 0 && !it.box ? dice(it.dice) : h("b", {}, it.text)));
  state.sheet = () =>
    tableSheet(state, say("correct-which"), all.length ? h("ol.rows.entered", {}, all.map(row)) : h("p", {}, say("correct-nothing")));
}

/** @param {TableState} state @param {WrittenView | undefined} entry */
function open(state, entry) {
  if (!entry) throw new Error(say("correct-not-yours"));
  const correction = new Correction(state, entry);
  state.sheet = () => correction.draw();
}

/** The dialog for one entry. It stays open if the table refuses, and says why. */
class Correction {
  /** The dice tapped in so far. @type {number[]} */
  #faces = [];
  #refusal = "";
  #isSending = false;
  #wantsDice = false;
  #state;
  #entry;
  #box;

  /** @param {TableState} state @param {WrittenView} entry */
  constructor(state, entry) {
    this.#state = state;
    this.#entry = entry;
    this.#box = entry.box;
  }

  draw() {
    const { seat, title, text, boxes, can_pass: canPass } = this.#entry;
    const box = boxes.find(({ name }) => name === this.#box);
    const moveTo = (/** @type {string} */ name) => ([this.#box, this.#refusal] = [name, ""]);
    return tableSheet(this.#state, say("correct-title", { name: this.#state.names[seat] }),
      h("p", {}, say("correct-now", { title, text: h("b", {}, text) })),
      box && field(say("correct-box"), select(boxes.map(({ name, title }) => [name, title]), box.name, moveTo)),
      this.#refusal && h("p.notice.bad", { role: "alert", mounted: (/** @type {Element} */ it) => it.scrollIntoView({ block: "center" }) }, this.#refusal),
      box && !this.#wantsDice ? this.#scores(box) : this.#pad(),
      box && button(this.#wantsDice ? say("correct-by-score") : say("correct-by-dice"), () => (this.#wantsDice = !this.#wantsDice)),
      canPass && button(say("correct-pass"), () => this.#send(`${this.#entry.correct} pass`)));
  }

  /** @param {BoxToCorrect} box @returns {Child} */
  #scores({ name, entries, from_dice: fromDice }) {
    const isMoved = name !== this.#entry.box;
    return h("fieldset", {},
      h("legend", {}, say("correct-score")),
      entryButtons(entries, (move) => this.#send(move), isMoved ? fromDice : null));
  }

  /** @returns {Child} */
  #pad() {
    const { correct, dice_count: count } = this.#entry;
    const isWhole = this.#faces.length === count;
    const save = () => this.#send([correct, this.#box, this.#faces.join("")].filter(Boolean).join(" "));
    return [
      h("div.felt", {}, dicePad(this.#faces, count, isWhole ? null : (face) => this.#faces.push(face), () => this.#faces.pop())),
      button(say("correct-save"), save, { disabled: !isWhole, is: { primary: true } }),
    ];
  }

  /** @param {string} move */
  async #send(move) {
    if (this.#isSending) return;
    [this.#isSending, this.#refusal] = [true, ""];
    try {
      await this.#state.send("moves", { move });
      this.#state.sheet = null;
      if (this.#entry.box && !this.#state.mayMove) this.#state.looking = this.#entry.seat;
    } catch (error) {
      this.#refusal = explain(error);
    }
    this.#isSending = false;
  }
}

/** Every correction so far, for all to see, and the way to make one. @param {TableState} state */
export function corrections(state) {
  const { corrections, board, events } = state.play;
  // On a card, it is the score itself that is tapped.
  const hasButton = mayCorrect(state) && board.kind !== "cards" && events > 0;
  return (corrections.length > 0 || hasButton) && h("div.corrections", {},
    corrections.length > 0 && h("details", {},
      h("summary", {}, say("corrections-made", { count: corrections.length })),
      h("ol", {}, corrections.map(({ text }) => h("li", {}, text)))),
    hasButton && button(say("correct-a-throw"), () => chooseEntry(state), { is: { small: true } }));
}
