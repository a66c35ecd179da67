// Fails if the site is too large: `node sizes.js SITE`. Each file counts as a host would gzip it.

import { gzipSync } from "node:zlib";
import { readFiles } from "./build.js";

const FIRST_VISIT = 1_200_000;
const WHOLE_SITE = 1_500_000;

/** No game in English needs these. Every other file counts toward the first visit, whether or not it loads it. */
const LATER = /^(service-worker\.js|icons\/)|file-tables|\/languages\/|\/chart\./;

const sizes = [...readFiles(process.argv[2])].map(([name, content]) => ({ name, bytes: gzipSync(content).length }));

/** @param {string} what @param {{bytes: number}[]} files @param {number} limit */
function check(what, files, limit) {
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  console.log(`${what}: ${bytes.toLocaleString("en")} bytes gzipped, ${bytes > limit ? "OVER" : "within"} ${limit.toLocaleString("en")}`);
  if (bytes > limit) process.exitCode = 1;
}

const [largestLanguage] = sizes.filter(({ name }) => name.includes("/languages/")).sort((a, b) => b.bytes - a.bytes);

check("A first visit in the largest language", [...sizes.filter(({ name }) => !LATER.test(name)), largestLanguage], FIRST_VISIT);
check("The whole site", sizes, WHOLE_SITE);
