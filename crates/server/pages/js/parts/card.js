// The score card of Yahtzee and Yatzy. A narrow screen shows one or two players' columns at a time.

import { h } from "../dom.js";
import { say } from "../words.js";
import { button, colourOf } from "./controls.js";
import { die } from "./dice.js";

/** @import {Child} from "../dom.js" */
/** @import {CardRow, CardsBoard, CorrectionView, EntryOffer, Offer, PuzzleBox} from "../views.js" */

/** @param {CardRow | PuzzleBox} box */
export const boxTitle = ({ title, face }) => [face && die(face), h("span", {}, title)];

/** Boxes in the order of the paper card. @template {{place: number}} T @param {T[]} boxes */
export const printed = (boxes) => [...boxes].sort((first, second) => first.place - second.place);

/** The button that previews a box. Its row takes the click. @param {CardRow | PuzzleBox} box @param {Offer} offer */
export function offerButton({ title }, { points, bonus }) {
  const label = say("card-score", { points, box: title, bonus });
  return h("button.offer", { type: "button", "aria-label": label, is: { zero: !points && !bonus } },
    points, bonus > 0 && h("small", {}, `+${bonus}`));
}

/** A button for each score that a box can hold. @param {EntryOffer[]} entries @param {(move: string) => unknown} choose @param {number | null} [suggested] */
export function entryButtons(entries, choose, suggested) {
  return h("div.entries", {}, entries.map(({ move, points, bonus }) =>
    button([points, bonus > 0 && h("small", {}, ` +${bonus}`)], () => choose(move), { is: { primary: points === suggested } })));
}

/** Moves the focus to the next or the previous box that can be filled. @param {number} step */
export function focusBox(step) {
  const offers = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("button.offer")]);
  const now = offers.findIndex((offer) => offer === document.activeElement);
  offers.at(now < 0 ? Math.min(step, 0) : (now + step) % offers.length)?.focus();
}

/**
 * @typedef {object} CardOptions
 * @property {string[]} names
 * @property {number[]} scores
 * @property {number | null} mover Whose column previews the dice.
 * @property {number} shown Whose column a narrow screen shows.
 * @property {((row: CardRow) => unknown) | null} [fill] None unless this device may fill a box.
 * @property {number[]} [seats] The columns, if they are not all in the order of their seats.
 * @property {number[]} [left] The seats of those who have left.
 * @property {CorrectionView[]} [corrections]
 * @property {(seat: number, row: CardRow) => (() => unknown) | false} [correct] What a tap on a filled box does.
 * @property {string} [advised] The move that the coach points to.
 */

/** @param {CardsBoard} board @param {CardOptions} options */
export function scoreCard(board, options) {
  const { names, scores, mover, shown, fill, advised, seats = [...scores.keys()], left = [], corrections = [], correct } = options;
  /** @param {string} element @param {(seat: number) => Child} content */
  const columns = (element, content) =>
    seats.map((seat) => {
      const is = { mover: seat === mover, shown: seat === shown, left: left.includes(seat) };
      return h(element, { is, vars: colourOf(seat), scope: element === "th" && "col" }, content(seat));
    });

  // The view still lists the entries after a keep, as it always has, but they are then refused.
  const takesEntry = (/** @type {CardRow} */ row) => row.entries && !board.has_rolled;

  /** @param {CardRow} row @param {number} seat @param {number} points */
  const filled = (row, seat, points) => {
    const isHere = (/** @type {{seat: number, box: string | null} | null} */ cell) => cell?.seat === seat && cell.box === row.name;
    const score = h("span.written", { is: { latest: isHere(board.last), corrected: corrections.some(isHere) } }, points);
    const act = correct?.(seat, row);
    const label = say("correct-cell", { name: names[seat], box: row.title, points });
    return act ? h("button.correctable", { type: "button", "aria-label": label, onclick: act }, score) : score;
  };

  /** @param {CardRow} row @param {number} seat */
  const cell = (row, seat) => {
    const points = row.points[seat];
    if (points !== null) return filled(row, seat, points);
    if (seat !== mover) return null;
    if (row.offer) return fill ? offerButton(row, row.offer) : h("span.preview", {}, row.offer.points);
    const label = say("card-write", { box: row.title });
    return takesEntry(row) && fill && h("button.offer.zero", { type: "button", "aria-label": label }, "+");
  };

  /** @param {CardRow} row */
  const boxRow = (row) => {
    const isOpen = fill && (row.offer || takesEntry(row));
    // While another player's card is looked at, only a tap on the mover's own cell counts.
    const onclick = (/** @type {{target: Element}} */ { target }) =>
      (shown === mover || target.closest(".mover")) && !target.closest("td:has(.correctable)") && fill?.(row);
    const is = { open: isOpen, advised: advised === `score ${row.name}` };
    return h("tr", { is, onclick: isOpen && onclick },
      h("th", { scope: "row" }, h("div", {}, boxTitle(row))),
      columns("td", (seat) => cell(row, seat)));
  };

  /** @param {string} title @param {(seat: number) => Child} content */
  const sumRow = (title, content) => h(`tr.sum`, {}, h("th", { scope: "row" }, title), columns("td", content));

  /** @param {string} title @param {Child[]} rows */
  const section = (title, ...rows) =>
    h("table", {},
      h("thead", {}, h("tr", {},
        h("th", { scope: "col" }, title),
        columns("th", (seat) => h("bdi", { title: names[seat] }, names[seat])))),
      h("tbody", {}, rows));

  const [boxes, cards] = [printed(board.boxes), board.cards];
  const subtotal = (/** @type {number} */ seat) =>
    h("span.subtotal", { title: cards[seat].upper_progress, vars: { part: cards[seat].upper / board.upper_target } }, cards[seat].upper);
  return h("div.card", { is: { pair: seats.length === 2, crowded: seats.length > 4 } },
    section(say("card-upper"),
      boxes.filter((row) => row.face).map(boxRow),
      board.has_upper_bonus && sumRow(say("card-sum", { target: board.upper_target }), subtotal),
      board.has_upper_bonus && sumRow(say("card-bonus"), (seat) => cards[seat].upper_bonus ?? "–")),
    section(say("card-lower"),
      boxes.filter((row) => !row.face).map(boxRow),
      board.has_five_alike_bonus && sumRow(board.five_alike_title, (seat) => cards[seat].five_alike_bonus || "–"),
      sumRow(say("card-total"), (seat) => h("strong", {}, scores[seat]))));
}
