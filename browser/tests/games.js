// Every game, played to its end by tapping and typing.

import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { LAN_NAME, LAPTOP, atTable, button, device, diceNames, enter, press, scores, sees, takeTurn } from "./support/browser.js";
import { onBoth } from "./support/offline-app.js";
import { BINARY, ROOT, newToken, seats } from "./support/server.js";

const chosen = (page, name) => page.getByRole("radio", { name, exact: true }).check();

export function games(server) {
  test("three phones join by code, play Yahtzee, check the dice and meet again", async (t) => {
    const site = `http://${LAN_NAME}:${server.port}`;
    const phones = await Promise.all([0, 1, 2].map(() => device(t, server, { token: null, site })));
    const [ann, bob, cy] = phones;
    await ann.goto("/");
    await ann.getByRole("link", { name: /^Yahtzee/ }).click();
    await chosen(ann, "On their own phones");
    await ann.getByLabel("Your name").fill("Ann");
    await press(ann, "Open the lobby");
    const code = await ann.locator(".big-code").textContent();
    await ann.getByRole("img", { name: `QR code of ${site}/t/${code}` }).evaluate((image) => image.decode());

    await bob.goto("/");
    await bob.getByLabel("Table code").fill(code.toLowerCase());
    await press(bob, "Join");
    await cy.goto(`/t/${code}`);
    for (const [phone, name] of [[bob, "Bob"], [cy, "Cy"]]) {
      await phone.getByLabel("Your name").fill(name);
      await press(phone, "Join");
      await sees(ann, name);
    }
    await press(ann, "Start the game");
    for (let round = 0; round < 13; round += 1) for (const phone of phones) await takeTurn(phone);

    for (const phone of phones) await sees(phone, /wins with|share first place/);
    const { table } = await server.api("GET", `tables/${code}`);
    const standings = table.play.scores.toSorted((a, b) => b - a);
    for (const phone of phones) assert.deepEqual(await scores(phone), standings);
    assert.equal(new Set(table.proof.contributions).size, 3);

    await cy.getByRole("link", { name: "Review" }).click();
    await sees(cy, "The turning point was");
    await cy.getByText("Every die follows from the key").click();
    await sees(cy, "From this device");
    const [file] = await Promise.all([cy.waitForEvent("download"), press(cy, "Download the record")]);
    const env = { ...process.env, DICECUP_HOME: server.home };
    assert.match((await promisify(execFile)(BINARY, ["verify", await file.path()], { env })).stdout, /sound/);

    await press(bob, "Rematch");
    await cy.getByRole("link", { name: "Join the rematch" }).click();
    await cy.getByRole("heading", { name: /Lobby/ }).waitFor();
    await press(ann, "Join the rematch");
    await ann.getByRole("heading", { name: /Lobby/ }).waitFor();
    await press(bob, "Start the game");
    await sees(ann, "Bob's turn");
  });

  onBoth(server, "Yatzy against a bot, played by keyboard", async (t, server) => {
    const token = newToken();
    const code = await server.startTable(token, { game: "yatzy", hints: true, chances: true, seats: seats("Ann", "@champion") });
    const page = await atTable(t, server, code, { token, viewport: LAPTOP });
    await page.getByRole("img", { name: /^Win chance \(estimate\): Ann \d+%/ }).waitFor();
    const ready = (rolls) => button(page, `Roll ${rolls} left`).and(page.locator("[aria-disabled=false]")).waitFor();
    for (let round = 0; round < 15; round += 1) {
      await ready(3);
      await page.keyboard.press("r");
      await page.locator("button.offer").first().waitFor();
      if (round === 0) {
        const before = await diceNames(page);
        await page.keyboard.type("24");
        await ready(2);
        await page.keyboard.press("Space");
        await ready(1);
        const after = await diceNames(page);
        assert.deepEqual([after[1], after[3]], [before[1], before[3]], "held dice stay where they lay");
        await page.keyboard.press("h");
        await sees(page, /^Best: .* final score/);
        await chosen(page, "To win");
        await sees(page, /estimated win chance/);
        await page.locator("h1").click();
      }
      // Looking at another card must not get in the way of scoring.
      if (round === 1) await page.locator(".players button").last().click();
      await page.keyboard.press("ArrowDown");
      const isZero = await page.evaluate(() => document.activeElement.classList.contains("zero"));
      await page.keyboard.press("Enter");
      if (isZero) await button(page, "Score the zero").and(page.locator(":focus")).press("Enter");
      await sees(page, round < 14 ? `Round ${round + 2} of 15` : "Game over");
    }
    await sees(page, /wins with|share first place/);
  });

  const hasPython = !spawnSync("python3", ["--version"]).error;
  test("the example bot plays a whole game", { skip: !hasPython && "needs python3" }, async () => {
    const source = readFileSync(join(ROOT, "docs", "examples", "bot.py"), "utf8");
    const token = newToken();
    const { code } = (await server.api("POST", "tables", token, { game: "yatzy", pace: "instant", seats: seats("@casual") })).table;
    const bot = promisify(execFile)("python3", ["-c", source, server.url, code], { env: { ...process.env, no_proxy: "*" } });
    let table;
    do ({ table } = await server.api("GET", `tables/${code}`));
    while (table.seats.length < 2 && bot.child.exitCode === null);
    await server.api("POST", `tables/${code}/start`, token, { version: table.version });
    assert.match((await bot).stdout, /wins with|share first place/);
  });

  onBoth(server, "a duel on one device, to five wins", async (t, server) => {
    const page = await device(t, server);
    await page.goto("/new/duel");
    await press(page, "Remove player 2");
    await press(page, "Add player");
    await press(page, "Start the game");
    await press(page, "Four Dice with Reroll");
    await press(page, "Reroll");
    await sees(page, "Player 2's turn");
    await press(page, "Stay");
    for (let played = 1; ; played += 1) {
      await sees(page, `Games played: ${played}.`);
      if (Math.max(...(await scores(page))) === 5) break;
      await press(page, played % 2 ? "One Die" : "Four Dice");
    }
    await sees(page, /wins the match 5 to \d/);
  });

  onBoth(server, "Bo Bing with real dice", async (t, server) => {
    const page = await device(t, server);
    await page.goto("/new/bobing");
    await press(page, "Remove player 2");
    await press(page, "Add player");
    await chosen(page, "Real dice");
    await press(page, "Start the game");
    for (const [faces, news] of [["2", "Player 1 rolls 2."], ["6", "Player 2 starts."]]) {
      await enter(page, faces);
      await sees(page, news);
    }
    for (const faces of Array(6).fill(["55", "14", "23"]).flat()) {
      await enter(page, faces);
      await page.locator(".entering .die:not(.empty)").first().waitFor({ state: "detached" });
    }
    await sees(page, "share first place with 1800 points");
    await page.getByRole("link", { name: "Review" }).click();
    await sees(page, "luck alone");
  });

  test("mooncake names real throws, and a big screen follows a game that is sped through", async (t) => {
    const token = newToken();
    const options = { game: "mooncake", seats: seats("Ann", "Bob", "Mei") };
    const page = await atTable(t, server, await server.startTable(token, { ...options, dice: "real" }), { token });
    await enter(page, "555551");
    await sees(page, "Ann holds the top prize: five alike");
    await enter(page, "444466");
    await sees(page, "Bob: not better: Ann keeps the top prize");

    const code = await server.startTable(token, { ...options, filipino: true, pace: "normal" });
    const tv = await atTable(t, server, `${code}/tv`, { viewport: LAPTOP });
    await page.goto(`/t/${code}`);
    await press(page, "Roll");
    await sees(tv, "Bob's turn");
    await press(page, "Skip");
    await sees(tv, "holds the top prize and wins!");
    assert.equal((await scores(tv)).reduce((sum, prizes) => sum + prizes), 63);
    await press(page, "Rematch");
    await sees(tv, /^Round 1$/);
  });

  onBoth(server, "the scorepad: five taps, a joker, undo, and scores alone", async (t, server) => {
    const page = await device(t, server);
    await page.goto("/new/yahtzee");
    await chosen(page, "Real: final dice");
    await press(page, "Start the game");
    await enter(page, "66666");
    await press(page, "Score 50 in Yahtzee");
    await enter(page, "33333");
    await sees(page, "Threes is open, so it must go there");
    assert.equal(await page.locator("button.offer").count(), 1);
    await press(page, "Score 15 in Threes, and a 100 bonus");
    await sees(page, "Round 3 of 13");
    assert.deepEqual(await scores(page), [165]);
    await press(page, "Undo");
    await sees(page, "Round 2 of 13");
    assert.deepEqual(await scores(page), [50]);
    await press(page, "Score 15 in Threes, and a 100 bonus");

    await press(page, "Write a score in Fours");
    assert.deepEqual(await page.locator(".entries button").allTextContents(), ["0", "4", "8", "12", "16", "20 +100"]);
    await press(page, "12");
    for (let round = 4; round <= 13; round += 1) {
      await sees(page, `Round ${round} of 13`);
      await page.locator("button.offer").first().click();
      await page.locator(".entries button").first().click();
    }
    // The lowest Chance is five 1s, which is a joker too.
    await sees(page, "finishes with 282 points");
    await page.getByRole("link", { name: "Review" }).click();
    await sees(page, "luck and errors cannot be told apart");
    assert.equal(await page.getByText("Blunder").count(), 0);
  });

  onBoth(server, "a solo goal is worked on in the background, with points advice meanwhile", async (t, server) => {
    const token = newToken();
    const code = await server.startTable(token, { game: "yahtzee", dice: "real", hints: true, goal: 600, seats: seats("Ann") });
    await server.play(code, token, "write twos 0", "write threes 0");
    const page = await atTable(t, server, code, { token });
    await enter(page, "66612");
    // Watched from within the page, since each answer can overtake the one before in a moment.
    await page.evaluate(() => new MutationObserver((_, observer) => {
      window.sawPoints ||= /For points: Best: keep 6\s6\s6/.test(document.body.textContent);
      const cancel = document.querySelector(".working:has(progress) button");
      if (cancel) observer.disconnect();
      cancel?.click();
    }).observe(document.body, { subtree: true, childList: true, characterData: true }));
    await press(page, "Hint");
    await sees(page, "Cancelled.");
    await sees(page, "for an estimated chance");
    assert.ok(await page.evaluate(() => window.sawPoints));
    assert.equal(await page.getByRole("button", { pressed: true }).count(), 3);

    await server.play(code, token, "score ones");
    await server.play(code, token, ...["fours", "fives", "sixes", "yahtzee", "full-house"].map((box) => `write ${box} 0`), "roll 12346");
    await press(page, "Table menu");
    await press(page, "Set a goal");
    await page.getByLabel("Total to reach").fill("90");
    await press(page, "Set");
    await press(page, "Table menu");
    await page.getByRole("switch", { name: "Show the goal's chance" }).click();
    await press(page, "Close");
    await page.getByRole("img", { name: /^Chance of 90: [\d.]+%/ }).waitFor();
    await press(page, "Hint");
    await sees(page, /chance of [\d.]+% to reach 90/);
  });
}
