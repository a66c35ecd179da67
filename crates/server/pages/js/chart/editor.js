// The pseudocode, with its line numbers, breakpoints and marks.

import { h } from "../dom.js";
import { say } from "../words.js";

/** @import {ChartProblem as Problem} from "../views.js" */

const field = () => /** @type {HTMLTextAreaElement | null} */ (document.querySelector(".editor textarea"));

/** The line that the caret is in. */
export function caretLine() {
  const { value = "", selectionStart = 0 } = field() ?? {};
  return value.slice(0, selectionStart).split("\n").length;
}

/** Scrolls a box, and not the page, until something in it can be seen. @param {Element | null | undefined} inner @param {string} box */
export function reveal(inner, box) {
  const outer = inner?.closest(box);
  if (!inner || !outer) return;
  const [mark, view] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
  if (mark.top < view.top + 20 || mark.bottom > view.bottom - 20) outer.scrollTop += mark.top - view.top - view.height / 3;
  if (mark.left < view.left || mark.right > view.right) outer.scrollLeft += (mark.left + mark.right - view.left - view.right) / 2;
}

/** @param {number} line */
export const revealLine = (line) => reveal(document.querySelector(".gutter")?.children[line - 1], ".editor");

/** Puts the caret at a line's end. @param {number} line @param {boolean} takesFocus */
export function goToLine(line, takesFocus) {
  const text = field();
  if (!text) return;
  const end = text.value.split("\n").slice(0, line).join("\n").length;
  text.setSelectionRange(end, end);
  if (takesFocus) text.focus({ preventScroll: true });
  revealLine(line);
  if (takesFocus) text.closest(".editor")?.scrollIntoView({ block: "nearest" });
}

/** A new line starts where the one before it does. Tab is left to move the focus. @param {KeyboardEvent} event */
function keepIndent(event) {
  if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing) return;
  const { value, selectionStart } = /** @type {HTMLTextAreaElement} */ (event.target);
  const indent = value.slice(0, selectionStart).split("\n").at(-1)?.match(/^[ \t]+/)?.[0];
  // Only this way of inserting text can be undone.
  if (indent && document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
}

/**
 * @param {object} state
 * @param {string} state.source
 * @param {number | undefined} state.lit The line that the run has reached.
 * @param {number[]} state.breakpoints
 * @param {Problem[]} state.problems
 * @param {(source: string) => unknown} state.change
 * @param {(line: number) => unknown} state.toggle
 * @param {() => unknown} state.moved Called when the caret may have moved.
 */
export function editor({ source, lit, breakpoints, problems, change, toggle, moved }) {
  const lines = source.split("\n");
  const faulty = new Set(problems.map(({ line }) => line));
  const number = (/** @type {number} */ line) =>
    h("div", { is: { breakpoint: breakpoints.includes(line), lit: line === lit, faulty: faulty.has(line) }, onclick: () => toggle(line) }, line);
  // The field is as large as its text, so that it scrolls as one with the numbers.
  const columns = lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  return h("div.editor", { dir: "ltr", vars: { rows: lines.length, columns } },
    h("div.gutter", { "aria-hidden": true }, lines.map((_, index) => number(index + 1))),
    h("div.typing", {},
      [...faulty].map((line) => h("div.stripe.faulty", { vars: { "line-number": line } })),
      h("div.stripe.lit", { hidden: !lit, vars: { "line-number": lit ?? 1 } }),
      h("textarea", {
        "aria-label": say("chart-pseudocode"),
        "aria-describedby": "chart-problems",
        placeholder: 'Module Main()\n    Display "Hello"\nEnd Module',
        wrap: "off",
        spellcheck: "false",
        autocapitalize: "off",
        autocorrect: "off",
        value: source,
        oninput: (/** @type {{target: HTMLTextAreaElement}} */ event) => change(event.target.value),
        onkeydown: keepIndent,
        onkeyup: moved,
        onclick: moved,
      })));
}

/** At least the columns that a line takes. @param {string} line */
const widthOf = (line) => line.replaceAll("\t", "    ").replace(/[^ -~]/g, "  ").length;
