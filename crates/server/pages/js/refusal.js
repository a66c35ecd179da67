// A request that was not carried out, and why.

import { say } from "./words.js";

export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error @param {string} code */
export function isRefusal(error, code) {
  return error instanceof Refusal && error.code === code;
}

/** For a connection that was lost, before an answer or in the middle of one. @returns {never} */
export function throwOffline() {
  throw new Refusal({ code: "offline", message: say("error-offline") });
}
