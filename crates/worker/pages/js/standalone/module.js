// Getting the application's WebAssembly: unpacked once, and then kept with the site's other files.

import load, { unpack } from "./unpack.js";

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url);

const PACKED = beside("dicecup.wasm.lzma");
const UNPACKED = beside("dicecup.wasm");

/** The service worker's cache of this version, which it drops together with all that is in it. */
async function findCache() {
  for (const name of await caches.keys()) {
    if (await caches.match(PACKED, { cacheName: name, ignoreVary: true })) return caches.open(name);
  }
}

/** Not every host knows this type of file, so nothing here minds the type. @param {URL} url */
async function bytesAt(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status}: ${url}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A first visit in another language needs these two twice, before any cache has them. @type {Uint8Array | undefined} */
let packedModule;
/** @type {unknown} */
let unpacker;

const fetchModule = async () => (packedModule ??= await bytesAt(PACKED));
const loadUnpacker = async () => (unpacker ??= await load({ module_or_path: bytesAt(beside("unpack_bg.wasm")) }));

/** @param {Promise<Uint8Array>} file @param {Promise<Uint8Array>} [after] The file that it was packed after, so as to repeat nothing of it. */
async function unpacked(file, after) {
  const [packed, before] = await Promise.all([file, after, loadUnpacker()]);
  const bytes = unpack(packed, before);
  if (!bytes) throw new Error("a file of dicecup is damaged");
  return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
}

export async function compile() {
  const cache = await findCache().catch(() => undefined);
  const kept = await cache?.match(UNPACKED);
  if (kept) return WebAssembly.compileStreaming(kept);

  const bytes = await unpacked(fetchModule());
  // If there is no room for it, it is unpacked again next time.
  cache?.put(UNPACKED, new Response(bytes, { headers: { "content-type": "application/wasm" } })).catch(() => {});
  return WebAssembly.compile(bytes);
}

/** Puts back what examples/bindings took out. @param {Uint8Array} pieces @param {Uint8Array} whole */
function putBack(pieces, whole) {
  const numbers = new DataView(pieces.buffer);
  for (let at = 0; at < pieces.length; ) {
    const [place, size] = [numbers.getUint32(at, true), numbers.getUint32(at + 4, true)];
    at += 8 + size;
    whole.set(pieces.subarray(at - size, at), place);
  }
}

/** The application, and the code of the learner's chart. */
export async function compileWithChart() {
  const cache = await findCache().catch(() => undefined);
  const kept = await cache?.match(UNPACKED);
  const bytes = kept ? new Uint8Array(await kept.arrayBuffer()) : await unpacked(fetchModule());
  putBack(await unpacked(bytesAt(beside("chart.lzma")), fetchModule()), bytes);
  return WebAssembly.compile(bytes);
}

/** The text encodings and time zones. @param {WebAssembly.Memory} memory */
export async function addFileTables(memory) {
  const tables = await unpacked(bytesAt(beside("file-tables.lzma")));
  putBack(tables, new Uint8Array(memory.buffer));
}

/** @param {string} tag @returns {Promise<import("./messages.js").Language>} */
export async function fetchLanguage(tag) {
  const text = await unpacked(bytesAt(beside(`languages/${tag}.lzma`)), fetchModule());
  const [program, pages] = new TextDecoder().decode(text).split("\0");
  return { tag, program, pages };
}
