// The bar and the menu around every page.

import { fileUrl, here } from "../address.js";
import { explain } from "../app.js";
import { h } from "../dom.js";
import { languageChoice } from "../language.js";
import { remember } from "../memory.js";
import { isRefusal } from "../refusal.js";
import { say } from "../words.js";
import { button, iconButton, link, linkButton, sheet } from "./controls.js";
import { icon } from "./icons.js";

/** @import {Child} from "../dom.js" */
/** @import {Session} from "../views.js" */

const PAGES = ["", "history", "stats", "practice", "position", "odds", "rules"];

let isMenuOpen = false;
const closeMenu = () => (isMenuOpen = false);

const otherTheme = () => (document.documentElement.dataset.theme === "dark" ? "light" : "dark");

function switchTheme() {
  const theme = otherTheme();
  const isSystems = matchMedia(`(prefers-color-scheme: ${theme})`).matches;
  remember("theme", isSystems ? null : theme);
  document.documentElement.dataset.theme = theme;
}

export const themeButton = () => button([icon("theme"), say(`theme-name-${otherTheme()}`)], switchTheme);

/** @param {Child} [words] */
export function logo(words) {
  const picture = h("img", { src: fileUrl("icon.svg"), alt: words ? "" : say("logo"), width: 32, height: 32 });
  return link("", [picture, words], { is: { logo: true } });
}

function links() {
  return PAGES.map((path) => link(path, say(`page-${path || "play"}`), { "aria-current": path === here().path ? "page" : null }));
}

/** A page of the site. @param {string} title @param {Child[]} content */
export function frame(title, ...content) {
  document.title = title ? `${title} · dicecup` : "dicecup";
  return [
    h("header.bar", {},
      logo("dicecup"),
      h("nav.wide-only", { "aria-label": say("pages") }, links()),
      iconButton("theme", say(`theme-use-${otherTheme()}`), switchTheme),
      iconButton("menu", say("menu"), () => (isMenuOpen = true), { is: { "narrow-only": true } })),
    h("main.content.stack", {}, content),
    here().path === "" && h("footer.content", {}, languageChoice()),
    isMenuOpen && sheet(say("menu"), closeMenu, h("nav.menu", { "aria-label": say("menu") }, links()), languageChoice()),
  ];
}

/** For the top of a page that opens tables, if this device may not. @param {Session} session */
export const notInvited = (session) => !session.may_open_tables && h("p.notice", {}, say("not-invited"));

/** In place of what a page would show. @param {string} heading @param {Child[]} children */
export function blank(heading, ...children) {
  return h("div.blank.stack", {}, h("h2", {}, heading), children);
}

/** In place of a page that cannot be shown. @param {unknown} error */
export function problemPage(error) {
  const home = linkButton("", say("problem-home"));
  if (isRefusal(error, "host-only")) {
    return frame(say("problem-host-title"),
      h("div.blank.stack", {},
        h("h1", {}, say("problem-host")),
        h("p", {}, say("problem-host-how", { command: h("code", {}, "dicecup serve") })),
        home));
  }
  const isPassing = isRefusal(error, "offline") || isRefusal(error, "too-fast");
  return frame(say("problem-title"),
    h("div.blank.stack", {},
      h("h1", {}, say("problem")),
      h("p", { role: "alert" }, explain(error)),
      isPassing ? button(say("try-again"), () => location.reload()) : home));
}
