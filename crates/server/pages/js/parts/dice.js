// Dice, with pips.

import { h } from "../dom.js";
import { say } from "../words.js";
import { iconButton } from "./controls.js";
import { clatter } from "./sound.js";

/** @import {Child} from "../dom.js" */

const FACES = [1, 2, 3, 4, 5, 6];

/** Each face's pips, as places on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face @param {string} kind */
function pips(face, kind) {
  const pip = (/** @type {number} */ place) =>
    h("circle", { cx: 27 + 23 * (place % 3), cy: 27 + 23 * Math.floor(place / 3), r: face === 1 ? 12 : 9 });
  return h(`g.${kind}.face-${face}`, {}, PIPS[face].map(pip));
}

/**
 * A picture of a die; face 0 is a place for one.
 * @param {number} face
 * @param {{thrown?: number, place?: number, is?: Record<string, unknown>}} [options]
 *   It tumbles whenever `thrown` changes to a number other than 0.
 */
export function die(face, { thrown = 0, place = 0, is = {} } = {}) {
  const tumbles = thrown > 0 && face > 0;
  const passing = (/** @type {number} */ step) => pips(1 + ((face + place + 2 * step) % 6), `passing-${step}`);
  const props = {
    key: thrown,
    viewBox: "0 0 100 100",
    "aria-hidden": true,
    is: { ...is, tumbles, empty: !face },
    vars: { place },
    mounted: tumbles ? clatter : undefined,
  };
  return h("svg.die", props, pips(face, "shown"), tumbles && [passing(1), passing(2)]);
}

/** Which of `faces` are the `kept` ones, those in `preferred` first. @param {number[]} faces @param {number[]} kept @param {boolean[]} [preferred] */
export function placesOf(faces, kept, preferred = []) {
  const marks = faces.map(() => false);
  const free = (/** @type {number} */ face) => faces.flatMap((other, place) => (other === face && !marks[place] ? [place] : []));
  for (const face of kept) {
    const place = free(face).find((place) => preferred[place]) ?? free(face)[0];
    if (place !== undefined) marks[place] = true;
  }
  return marks;
}

/**
 * A row of dice that reads as its numbers.
 * @param {number[]} faces
 * @param {{thrown?: number, kept?: number[] | null}} [options] With `kept`, the others are faint.
 */
export function dice(faces, { thrown, kept } = {}) {
  const marks = kept && placesOf(faces, kept);
  const shown = faces.filter(Boolean).join(" ") || say("dice-none");
  const label = kept ? say("dice-keeping", { dice: shown, kept: kept.join(" "), count: kept.length }) : shown;
  return h("span.dice", { role: "img", "aria-label": label },
    faces.map((face, place) => die(face, { thrown, place, is: { faint: marks && !marks[place] } })));
}

/**
 * Dice that are held with a tap.
 * @param {{face: number, held: boolean, thrown?: number}[]} hand
 * @param {((place: number) => unknown) | null} toggle None while they cannot be held.
 */
export function holdable(hand, toggle) {
  return h("div.hand", { role: "group", "aria-label": say("dice") },
    hand.map(({ face, held, thrown }, place) => {
      const props = {
        type: "button",
        "aria-label": say("die", { place: place + 1, face }),
        "data-held": say("die-held"),
        "aria-pressed": held,
        "aria-disabled": !toggle,
        onclick: toggle && (() => toggle(place)),
        // A tap leaves the focus alone, so that Space still rolls.
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
      };
      return h("button.hold", props, die(face, { thrown, place }));
    }));
}

/** The move that keeps the held dice. @param {{face: number, held: boolean}[]} hand */
export function keepMove(hand) {
  const faces = hand.filter(({ held }) => held).map(({ face }) => face);
  return `keep ${faces.sort().join("") || "none"}`;
}

/** The face, or the place of a die from 1, that a key stands for; else 0. @param {string} key */
export const numberOfKey = (key) => FACES.find((face) => String(face) === key) ?? 0;

/** Six keys that enter a face each. @param {((face: number) => unknown) | null} enter */
function keypad(enter) {
  const key = (/** @type {number} */ face) =>
    h("button", { type: "button", "aria-label": say("die-enter", { face }), "aria-disabled": !enter, "data-repeats": "", onclick: enter && (() => enter(face)) }, die(face));
  return h("div.keypad", { role: "group", "aria-label": say("dice-faces") }, FACES.map(key));
}

/**
 * The pad for real dice: those tapped in so far, and the keys.
 * @param {number[]} faces
 * @param {number} count How many there are to be.
 * @param {((face: number) => unknown) | null} enter
 * @param {() => unknown} erase
 * @param {{corner?: Child, canErase?: boolean}} [options] The `corner` is a button before the dice.
 */
export function dicePad(faces, count, enter, erase, { corner, canErase = faces.length > 0 } = {}) {
  return [
    h("div.actions.entering", {},
      corner,
      dice(padded(faces, count)),
      iconButton("erase", say("dice-erase"), erase, { "aria-disabled": !canErase, "data-repeats": "" })),
    keypad(enter),
  ];
}

/** `faces`, and after them empty places up to `count`. @param {number[]} faces @param {number} count */
export const padded = (faces, count) => Array.from({ length: count }, (_, place) => faces[place] ?? 0);
