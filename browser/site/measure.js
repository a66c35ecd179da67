// Measures the offline app in Chromium, on Linux: `node measure.js`, after scripts/site.
// It fails if the app's process ever holds 300 MB, or if an estimate takes a second.

import { readFileSync } from "node:fs";
import { atTable, enter, press, sees } from "../tests/support/browser.js";
import { OfflineApp } from "../tests/support/offline-app.js";
import { seats } from "../tests/support/server.js";

const MOST_MEGABYTES = 300;
const LONGEST_ESTIMATE = 1000;
const SLOW = { timeout: 600_000 };

const cleanups = [];
const app = await OfflineApp.for({ after: (cleanup) => cleanups.push(cleanup) }, { onDisk: true });
const { page } = app;
const session = await app.context.browser().newBrowserCDPSession();

/** What the page's process, with all its workers, has to itself: all that is resident but files, which are Chromium's own code. */
async function megabytes() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const held = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => {
    const status = readFileSync(`/proc/${id}/status`, "utf8");
    return [...status.matchAll(/^Rss(?:Anon|Shmem):\s+(\d+)/gm)].reduce((sum, [, kibibytes]) => sum + kibibytes * 1024, 0);
  });
  return Math.max(...held) / 1e6;
}

/** Prints how long `work` takes and the most memory held meanwhile, and gives the time. */
async function measure(what, work) {
  let peak = 0;
  const sample = async () => (peak = Math.max(await megabytes().catch(() => 0), peak));
  const [sampling, start] = [setInterval(sample, 100), performance.now()];
  await work();
  const time = performance.now() - start;
  clearInterval(sampling);
  await sample();
  console.log(`${what.padEnd(60)}${(time / 1000).toFixed(2).padStart(7)} s${peak.toFixed(0).padStart(6)} MB`);
  if (peak >= MOST_MEGABYTES) process.exitCode = 1;
  return time;
}

/** With no reload, so that every worker keeps what it has. */
const go = (address) => page.evaluate((address) => (location.hash = `#/${address}`), address);

const home = () => sees(page, "Game night");
await measure("The first visit, from loopback", () => page.goto("/").then(home));
await sees(page, "now works without a network");
await page.reload().then(home);
await measure("A later launch", () => page.reload().then(home));

await atTable(null, app, await app.startTable(null, { game: "yatzy", seats: seats("Ann", "Bob", "Cy", "Dee") }));
await measure("A hundred moves, each stored and drawn", () => page.evaluate(async () => {
  const { send } = await import(document.querySelector("script[type=module]").src);
  const get = async (path) => (await send("GET", path)).json();
  const post = async (path, body) => (await send("POST", path, JSON.stringify(body))).json();
  const path = `tables/${location.hash.split("/").at(-1)}`;
  let { table } = await get(path);
  for (let count = 0; count < 100; count += 1) ({ table } = await post(`${path}/moves`, { version: table.version, move: table.play.moves[0] }));
}));

for (const game of ["yatzy", "yahtzee"]) {
  await measure(`A game of ${game} against three champions, and its review`, async () => {
    const code = await app.startTable(null, { game, chances: true, seats: seats("Ann", "@champion", "@champion", "@champion") });
    await go(`t/${code}`);
    await app.playOn(code, [null]);
    await go(`t/${code}/review`);
    await page.getByText("The turning point was").waitFor(SLOW);
  });
}
await measure("Twenty puzzles from those games", async () => {
  let exercise = await app.api("POST", "practice", null, {});
  for (let count = 0; count < 20; count += 1) exercise = (await app.api("POST", "practice/answer", null, { puzzle: exercise.puzzle })).next;
});
for (const game of ["yatzy", "yahtzee"]) {
  await measure(`The odds of ${game}`, async () => {
    await go(`odds?game=${game}`);
    await page.getByRole("progressbar").waitFor();
    await page.getByRole("slider").waitFor(SLOW);
  });
}
// Each is about the largest total that fits.
for (const [game, goal, ...boxes] of [["yahtzee", 400, "ones"], ["yatzy", 250, "ones", "twos"]]) {
  const code = await app.startTable(null, { game, dice: "real", hints: true, goal, seats: seats("Ann") });
  await app.play(code, null, ...boxes.map((box) => `write ${box} 0`));
  await go(`t/${code}`);
  await enter(page, "66612");
  while ((await app.api("POST", "advice", null, { game })).job) console.log("  The points table is still being built.");
  const time = await measure(`The estimate for ${goal} in ${game}`, () => press(page, "Hint").then(() => sees(page, "for an estimated chance")));
  if (time > LONGEST_ESTIMATE) process.exitCode = 1;
  await measure("Its exact chance", () => page.getByText(/for a chance of|stays an estimate/).first().waitFor(SLOW));
  console.log(`  ${await page.locator(".hint b").first().textContent()}`);
}
for (const cleanup of cleanups) await cleanup();
