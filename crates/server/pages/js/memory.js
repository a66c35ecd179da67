// What this browser remembers. Where storage is blocked, it lasts until the page is reloaded.

/** @type {Map<string, string>} */
const fallback = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  let text = fallback.get(name);
  try {
    text ??= localStorage.getItem(`dicecup.${name}`) ?? undefined;
    return text === undefined ? otherwise : JSON.parse(text);
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`dicecup.${name}`, text);
    fallback.delete(name);
  } catch {
    fallback.set(name, text);
  }
}

/** Sixteen random bytes in hexadecimal. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What this browser's seats belong to. */
export function token() {
  if (!recall("token", "")) remember("token", randomHex());
  return recall("token", "");
}
