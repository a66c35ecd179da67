// The controls that all pages share.

import { hrefOf } from "../address.js";
import { explain, toast } from "../app.js";
import { h } from "../dom.js";
import { say } from "../words.js";
import { icon } from "./icons.js";

/** @import {Child, Props} from "../dom.js" */
/** @import {Question} from "../question.js" */
/** @import {IconName} from "./icons.js" */
/** @typedef {Event & {target: HTMLInputElement}} FieldEvent */

const SEAT_COLOURS =
  "#e0862b #3d8fe0 #d5548f #2fa57a #9470e0 #d9544a #1fa6b8 #a39a1e #6f7fd8 #b3764f #6aa83a #c060c9";

/** The CSS variable that colours all that is a seat's. @param {number} seat */
export const colourOf = (seat) => ({ seat: SEAT_COLOURS.split(" ")[seat] });

/** A name after its seat's dot. @param {number} seat @param {string} name */
export const tag = (seat, name) => h("span.tag", { vars: colourOf(seat) }, h("bdi", {}, name));

/** @param {Child} label @param {() => unknown} onclick @param {Props} [props] */
export function button(label, onclick, props = {}) {
  return h("button.button", { type: "button", onclick, ...props }, label);
}

/**
 * A link to a page. With `rel: "prev"`, it goes back if that is the page that the player came from.
 * @param {string} address
 * @param {Child} label
 * @param {Props} [props]
 */
export const link = (address, label, props = {}) => h("a", { href: hrefOf(address), ...props }, label);

/** A link that looks like a button. @param {string} address @param {Child} label @param {Props} [props] */
export const linkButton = (address, label, props = {}) => h("a.button", { href: hrefOf(address), ...props }, label);

/** @param {IconName} name @param {string} label @param {() => unknown} onclick @param {Props} [props] */
export function iconButton(name, label, onclick, props = {}) {
  const all = { type: "button", "aria-label": label, title: label, onclick, ...props };
  return h("button.icon-button", all, icon(name));
}

/** @param {() => unknown} submit @param {Child[]} children */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return submit();
  };
  return h("form.stack", { onsubmit }, children);
}

/** @param {string} value @param {(value: string) => unknown} change @param {Props} [props] */
export function input(value, change, props = {}) {
  const oninput = (/** @type {FieldEvent} */ event) => change(event.target.value);
  return h("input", { type: "text", autocomplete: "off", oninput, ...props, value });
}

/** @param {string} label @param {Child} control */
export const field = (label, control) => h("label.field", {}, h("span", {}, label), control);

/**
 * @param {[string, string][]} options Each value and its label.
 * @param {string} value
 * @param {(value: string) => unknown} change
 * @param {Props} [props]
 */
export function select(options, value, change, props = {}) {
  const onchange = (/** @type {FieldEvent} */ event) => change(event.target.value);
  const items = options.map(([value, label]) => h("option", { value }, label));
  return h("select", { value, onchange, ...props }, items);
}

/**
 * One of a few, side by side.
 * @template T
 * @param {string} legend
 * @param {[T, Child][]} options Each value and its label.
 * @param {T} chosen
 * @param {(value: T) => unknown} change
 */
export function choice(legend, options, chosen, change, { showLegend = true } = {}) {
  const option = (/** @type {[T, Child]} */ [value, label]) => {
    const radio = { type: "radio", name: legend, checked: value === chosen, onchange: () => change(value) };
    return h("label", {}, h("input", radio), h("span", {}, label));
  };
  return h("fieldset.choice", {},
    h("legend", { is: { unseen: !showLegend } }, legend),
    h("div", {}, options.map(option)));
}

/** @param {string} label @param {string} note @param {boolean} on @param {(on: boolean) => unknown} change */
export function toggle(label, note, on, change) {
  return h("label.toggle", {},
    h("span", {}, label, note && h("small", {}, note)),
    h("input", { type: "checkbox", role: "switch", checked: on, onchange: () => change(!on) }));
}

/** A dialog, open for as long as it is drawn. @param {string} title @param {() => unknown} close @param {Child[]} children */
export function sheet(title, close, ...children) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const props = {
    key: title,
    "aria-label": title,
    mounted: (/** @type {HTMLDialogElement} */ dialog) => {
      dialog.showModal();
      // Not an `onclick`, which would redraw at every click, and reset a radio button before its `change`.
      dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
      // A dialog that is removed, rather than closed, does not hand the focus back.
      const watch = new MutationObserver(() => {
        if (dialog.isConnected) return;
        watch.disconnect();
        if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
      });
      watch.observe(dialog.parentNode ?? document.body, { childList: true });
    },
    onclose: close,
  };
  return h("dialog.sheet", props,
    h("div.stack", {},
      h("div.spread", {}, h("h2", {}, title), iconButton("close", say("close"), close)),
      children));
}

/** @param {unknown} error */
export const problem = (error) => h("p.notice.bad", { role: "alert" }, explain(error));

/**
 * How a slow question is doing: its progress, or why it has no answer.
 * @param {Question<any>} question
 * @param {string} label
 * @param {() => unknown} [retry] Given, the question can be cancelled and asked again.
 */
export function waiting(question, label, retry) {
  if (question.error) return problem(question.error);
  if (question.isCancelled && retry) {
    return h("div.working", {}, h("span", {}, say("cancelled")), button(say("try-again"), retry, { is: { small: true } }));
  }
  if (question.progress === null) return null;
  return h("div.working", {},
    h("label", {}, label, h("progress", { max: 1, value: question.progress })),
    retry && button(say("cancel"), () => question.cancel(), { is: { small: true } }));
}

/** A page on a home network has only the old way to copy. @param {Element | null} element @param {string} done */
export async function copyFrom(element, done) {
  const input = /** @type {HTMLInputElement} */ (element);
  input.select();
  const isCopied = document.execCommand("copy") || (await navigator.clipboard?.writeText(input.value).then(() => true, () => false));
  toast(isCopied ? done : say("share-copy-by-hand"));
}
