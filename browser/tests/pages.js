// The pages around the table, and what holds for every page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { LAPTOP, button, device, press, sees } from "./support/browser.js";
import { onBoth, onBothAfresh } from "./support/offline-app.js";
import { ROOT, newToken, seats } from "./support/server.js";

const ANN_AND_BOB = join(ROOT, "docs", "ann-bob.dice");

/** Each page, with what to wait for or do there. */
async function everyPage(server, token) {
  await server.api("POST", "host", token, { key: server.hostKey });
  const [{ id }] = (await server.api("POST", "records", token, readFileSync(ANN_AND_BOB, "utf8"))).games;
  const table = async (options, ...moves) => {
    const code = await server.startTable(token, { hints: true, chances: true, seats: seats("Ann", "Bob"), ...options });
    await server.play(code, token, ...moves);
    return `/t/${code}`;
  };
  const cards = await table({ game: "yahtzee" }, "roll", "score chance", "roll");
  const lobby = await server.api("POST", "tables", token, { game: "yatzy", seats: seats("Ann", "@casual") });
  const after = (name, text) => async (page) => {
    await press(page, name);
    await sees(page, text);
  };
  return [
    ["/", /Open tables|Your tables/],
    ["/new/yahtzee", "Joker rule"],
    [`/t/${lobby.table.code}`, "Start the game"],
    [cards, after("Hint", "Best:")],
    [cards, after("Table menu", "Rules")],
    [`${cards}/tv`, server.isStandalone ? "dicecup serve --lan" : "Bob's turn"],
    [await table({ game: "yatzy", dice: "final" }), "Ann's turn"],
    [await table({ game: "duel" }, "play one-die", "play four-dice-with-reroll"), "Stay"],
    [await table({ game: "duel" }, "play one-die", "end"), "Rematch"],
    [await table({ game: "bobing", dice: "real" }, "roll 6", "roll 1", "roll 23"), "200 points"],
    [await table({ game: "mooncake", dice: "real" }, "roll 444411", "roll 441235"), "holds the top prize"],
    [`/games/${id}/review`, "The turning point"],
    ["/history", "Review"],
    ["/stats?player=Ann&game=yahtzee", "How the dice fell"],
    ["/practice?player=Nobody", (page) => page.locator("button.offer").first().click().then(() => sees(page, "Next puzzle"))],
    ["/practice?habit=wrong-zero", "To the drills"],
    ["/position", "Best play gives"],
    ["/odds?game=bobing", "Final score"],
    ["/rules?game=mooncake", "The top prize"],
    ["/nowhere", "no such page"],
  ];
}

export function pages(server) {
  for (const [colorScheme, viewport] of [["light", { width: 320, height: 568 }], ["dark", LAPTOP]]) {
    onBoth(server, `axe finds nothing serious, and nothing overflows: ${colorScheme}, ${viewport.width} px`, async (t, server) => {
      const page = await device(t, server, { colorScheme, viewport });
      const stops = await everyPage(server, page.token);
      await page.goto("/");
      await page.evaluate(axe.source);
      const found = [];
      for (const [path, ready] of stops) {
        const before = await page.locator(".page").elementHandle();
        await page.evaluate((path) => {
          history.pushState(null, "", `#${path}`);
          dispatchEvent(new PopStateEvent("popstate"));
        }, path);
        await before.waitForElementState("hidden");
        await (typeof ready === "function" ? ready(page) : sees(page, ready));
        const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
        for (const { id, impact, nodes } of violations) {
          if (["serious", "critical"].includes(impact)) found.push(`${path}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
        }
        if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) found.push(`${path}: overflows`);
      }
      assert.deepEqual(found, []);
    });
  }

  test("a first visit loads under 150 KB", async (t) => {
    const code = await server.startTable(newToken(), { game: "yahtzee", seats: seats("Ann") });
    for (const [path, ready] of [["/", "Game night"], [`/t/${code}`, "Ann's turn"]]) {
      const page = await device(t, server);
      await page.goto(path);
      await sees(page, ready);
      const bytes = await page.evaluate(() => performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0));
      t.diagnostic(`${path}: ${bytes} bytes`);
      assert(bytes > 10_000 && bytes < 150_000, `${path}: ${bytes} bytes`);
    }
  });

  onBothAfresh("the host uploads a record, reviews it, practises, renames and deletes", async (t, own) => {
    const page = await device(t, own, { viewport: LAPTOP });
    const visit = (name) => page.getByRole("link", { name }).first().click();
    await page.goto(own.hostLink);
    await visit("History");
    await sees(page, "No games yet.");
    const mangled = { name: "bad.dice", mimeType: "text/plain", buffer: Buffer.from("game: yatzy\nplayer: Ann\nAnn: roll 12347") };
    await page.getByLabel("Upload").setInputFiles(mangled);
    await sees(page, "bad.dice was not imported. Line 3:");
    for (const message of ["Added 1 game.", "1 already saved"]) {
      await page.getByLabel("Upload").setInputFiles(ANN_AND_BOB);
      await sees(page, message);
    }

    await visit("Review game 1");
    await page.getByRole("region", { name: "Ann: 193 = 254.6 expected - 31.1 luck - 30.5 errors" }).waitFor();
    await sees(page, "Ann played better. Bob had the better dice.");
    await page.getByRole("img", { name: "1 1 3 1 1, keeping 3" }).first().waitFor();
    await visit("Practise the mistakes");
    await sees(page, "from your game 1");
    for (const place of [1, 2, 3, 4]) await press(page, `Die ${place}: 1`);
    await press(page, "Reroll 1");
    await sees(page, "Right!");

    await visit("Stats");
    await press(page, "Rename Bob");
    await page.getByLabel("New name").fill("Rob");
    await press(page, "Rename");
    await button(page, "Rename Rob").waitFor();
    await visit("History");
    await press(page, "Delete game 1");
    await press(page, "Delete");
    await sees(page, "No games yet.");
  });

  onBoth(server, "any position can be set up, odds explored, and the theme chosen", async (t, server) => {
    const page = await device(t, server);
    await page.goto("/position");
    await sees(page, "254.59 more points");
    await press(page, "Fill all");
    await page.getByRole("checkbox", { name: "Yahtzee" }).check();
    await page.keyboard.type("61314");
    await sees(page, "Best: keep 1 1");
    await page.getByRole("radio", { name: "A total" }).check();
    await page.getByLabel("Points still needed").fill("50");
    await sees(page, "to score 50 or more");
    await page.getByLabel("Your upper sum").fill("200");
    await sees(page, "cannot make a subtotal of 200");

    await page.goto("/odds?game=duel");
    await sees(page, "14 or more: 55.63%");
    await page.getByRole("slider").fill("24");
    await sees(page, "24 or more: 0.08%");
    await press(page, "Use the dark theme");
    await page.reload();
    assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), "dark");
  });
}
