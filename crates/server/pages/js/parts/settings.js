// A table's settings, as its creator sees them before and during the game.

import { h } from "../dom.js";
import { say } from "../words.js";
import { choice, toggle } from "./controls.js";

/** @import {GameInfo, Session, Settings} from "../views.js" */
/** @typedef {(change: Partial<Settings>) => unknown} Change */

/** The bot that is offered first. */
export const USUAL_BOT = "casual";

/** @param {GameInfo} game @param {Settings} settings @param {Change} change @param {boolean} [hasBegun] */
export function diceChoice(game, { dice }, change, hasBegun = false) {
  // A game that has begun can change only between the ways of entering real dice.
  const modes = game.dice_modes.filter((mode) => !hasBegun || (dice !== "rolled" && mode.dice !== "rolled"));
  return modes.length > 1 && h("div", {},
    choice(say("dice"), modes.map((mode) => [mode.dice, mode.title]), dice, (dice) => change({ dice: /** @type {Settings["dice"]} */ (dice) })),
    h("p.note", {}, modes.find((mode) => mode.dice === dice)?.note));
}

/** @param {GameInfo} game @param {Settings} settings @param {Change} change @param {boolean} isAlone */
export function coachToggles(game, { hints, chances, goal }, change, isAlone) {
  return [
    game.has_choices &&
      toggle(say("settings-allow-hints"), say("settings-hints-note"), hints, (hints) => change({ hints })),
    (!isAlone || goal) &&
      toggle(isAlone ? say("settings-goal-chance") : say("settings-win-chances"), say("settings-chances-note"), chances, (chances) => change({ chances })),
  ];
}

/** @param {Settings} settings @param {Change} change */
export function paceChoice({ pace }, change) {
  /** @type {Settings["pace"][]} */
  const paces = ["normal", "fast", "instant"];
  return choice(say("settings-pace"), paces.map((pace) => [pace, say(`pace-${pace}`)]), pace, (pace) => change({ pace }));
}

/** @param {string} bot @param {Session} session */
export const botTitle = (bot, { bots }) => bots.find((known) => known.bot === bot)?.title ?? bot;

/** `Casual bot`. @param {string} bot @param {Session} session */
export const botLabel = (bot, session) => say("bot-label", { name: botTitle(bot, session) });

/** @param {Session} session @returns {[string, string][]} */
export const botOptions = (session) => session.bots.map(({ bot, title }) => [bot, title]);
