// A party of several tables, and the list of what to hand out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAPTOP, atTable, device, enter, press, sees } from "./support/browser.js";
import { onBoth } from "./support/offline-app.js";
import { Server, newToken, seats } from "./support/server.js";

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function savedCsv(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save as CSV")]);
  return readFileSync(await file.path(), "utf8").trim().split("\n");
}

export function party(shared) {
  test("a party of three tables reaches its final and its list, through a restart of the server", async (t) => {
    const server = await Server.for(t);
    const host = await device(t, server);
    await host.goto("/");
    await host.getByRole("link", { name: /Bo Bing party/ }).click();
    await host.getByLabel(/^Tables/).fill("3");
    await host.getByLabel("Real dice").check();
    await host.getByLabel("The prize of the final").fill("<b>Rice cooker</b>");
    await press(host, "House rules…");
    await host.getByLabel("Yixiu", { exact: true }).fill("=Soap");
    await host.getByLabel("Yixiu", { exact: true }).blur();
    await host.getByLabel("Round limit", { exact: true }).selectOption("a number of rounds");
    await host.getByLabel("Round limit: number").fill("1");
    await press(host, "Done");
    await sees(host, /Round limit: 1\b/);
    await press(host, "Open the party");
    const code = await host.locator(".big-code").textContent();
    const tv = await device(t, server, { viewport: LAPTOP });
    await tv.goto(`/p/${code}/tv`);

    const ann = await device(t, server);
    await ann.goto("/");
    await ann.getByLabel("Table code").fill(code.toLowerCase());
    await press(ann, "Join");
    await ann.getByLabel("Your name").fill("Ann");
    await press(ann, "Join the party");
    await sees(ann, "Table 1");
    const guests = Object.fromEntries(["Bob", "Cy", "Dee", "Eve", "Fay"].map((name) => [name, newToken()]));
    for (const [name, token] of Object.entries(guests)) await server.api("POST", `parties/${code}/join`, token, { name });
    await host.getByLabel("The dice of Table 3").selectOption("On-screen dice");
    await sees(tv, "6 guests are here");
    await press(host, "Start 3 tables");

    const now = async () => (await server.api("GET", `parties/${code}`)).party;
    const [first, second, third] = (await now()).tables.map(({ code }) => code);
    await enter(ann, "444412");
    await tv.locator(".champion", { hasText: "Ann" }).waitFor();
    await server.play(second, guests.Bob, "roll 412256");

    await server.kill();
    await sees(tv, /reconnect/i);
    await server.launch();
    await server.play(first, guests.Dee, "roll 122356");
    await server.play(second, guests.Eve, "roll 122356");
    for (const name of ["Cy", "Fay"]) await server.play(third, guests[name], "roll");
    await sees(tv, "Every table with guests has its champion");
    await tv.locator(".champion", { hasText: /Bob\s*most prizes/ }).waitFor();

    await press(host, "Begin the final");
    await press(host, "Seat the champions");
    await sees(ann, "The final has begun");
    await follow(ann, "Go there");
    await enter(ann, "444411");
    await sees(ann, "Bob's turn");
    const final = (await now()).final_table;
    for (const { name } of final.players.slice(1)) await server.play(final.code, guests[name], "roll 555551");
    await sees(tv, "Ann is the champion of champions!");

    await follow(host, "Prizes to hand out");
    await host.getByRole("row", { name: "Ann 1 × <b>Rice cooker</b> (Champion of champions) 1 × Zhuangyuan" }).waitFor();
    const rows = await savedCsv(host);
    assert.deepEqual(rows.slice(1, 4), ["1,Ann,final,<b>Rice cooker</b>,1", "1,Ann,zhuangyuan,,1", "2,Bob,yixiu,'=Soap,1"]);
  });

  onBoth(shared, "a single table lists its prizes, on screen, on paper and as CSV", async (t, server) => {
    const token = newToken();
    const house = { rounds: "1", "erju-prize": "Tea" };
    const code = await server.startTable(token, { game: "mooncake", house, dice: "real", seats: seats("Ann", "Bob") });
    await server.play(code, token, "roll 441256", "roll 122356");
    const page = await atTable(t, server, code, { token });
    await follow(page, "Prizes");
    await page.getByRole("row", { name: "Ann 1 × Tea (Erju)" }).waitFor();
    assert.deepEqual(await savedCsv(page), ["table,player,rank,prize,count", ",Ann,erju,Tea,1"]);
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.getByRole("button").count(), 0);
    await page.getByRole("row", { name: "Bob nothing" }).waitFor();
    await page.emulateMedia({ media: "screen" });
  });
}
