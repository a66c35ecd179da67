// What vouches for a game's dice, and this device's part in it.

import { post } from "../api.js";
import { h } from "../dom.js";
import { randomHex, recall, remember } from "../memory.js";
import { say } from "../words.js";
import { icon } from "./icons.js";

/** @import {ProofView, TableView} from "../views.js" */

const REMEMBERED = 50;

/** Each commitment that this device has seen, and what it added afterwards. @returns {[string, string][]} */
const given = () => recall("contributions", /** @type {[string, string][]} */ ([]));

/** @param {ProofView} proof */
const ownPart = (proof) => given().find(([commitment]) => commitment === proof.commitment)?.[1];

/** This device's randomness for the key that `proof` commits to. @param {ProofView} proof */
export function contributionTo(proof) {
  const contribution = ownPart(proof) ?? randomHex();
  const others = given().filter(([commitment]) => commitment !== proof.commitment);
  remember("contributions", [[proof.commitment, contribution], ...others].slice(0, REMEMBERED));
  return contribution;
}

/** @param {ProofView} proof */
export function proofDetails(proof) {
  const own = ownPart(proof);
  const line = (/** @type {string} */ term, /** @type {string} */ value) => [h("dt", {}, term), h("dd", {}, h("code", {}, value))];
  const heading =
    proof.sound === undefined ? say("proof-pending")
    : proof.sound ? [icon("check"), say("proof-sound")]
    : say("proof-unsound");
  return h("details.proof", { is: { unsound: proof.sound === false } },
    h("summary", {}, heading),
    h("p.note", {}, say("proof-how", { command: h("code", {}, "dicecup verify") })),
    h("dl", {},
      line(say("proof-commitment"), proof.commitment),
      proof.contributions.map((part) => line(part === own ? say("proof-from-this-device") : say("proof-from-a-device"), part)),
      proof.secret && line(say("proof-secret"), proof.secret)));
}

/** Adds this device's randomness and starts. Trouble with saving leaves it in its lobby, which says why. @param {TableView} table */
export async function startAtOnce({ code, version, proof, phase, trouble, seats, fewest }) {
  if (phase !== "lobby" || seats.length < fewest || (trouble && !trouble.unsaved)) return;
  try {
    if (proof) await post(`tables/${code}/contribution`, { contribution: contributionTo(proof) });
    await post(`tables/${code}/start`, { version });
  } catch {
    // The lobby shows how things stand, and has a button to try again.
  }
}
