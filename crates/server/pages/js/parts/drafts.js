// Forms that are half filled in. They outlast a look at another page or a change of language, but not a reload.

/** @type {Map<string, {origin: string, draft: any}>} */
const drafts = new Map();

/**
 * The form as it was left. It starts afresh once what is remembered has changed, as after a game or a rename.
 * @template T
 * @param {string} name
 * @param {T} remembered
 * @returns {T}
 */
export function draftOf(name, remembered) {
  const origin = JSON.stringify(remembered);
  if (drafts.get(name)?.origin !== origin) drafts.set(name, { origin, draft: remembered });
  return drafts.get(name)?.draft;
}
