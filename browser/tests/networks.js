// A network is not loopback: sockets fail to open or stall, answers are lost, and servers restart.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { atTable, button, device, enter, press, scores, sees, takeTurn } from "./support/browser.js";
import { Server, newToken, seats } from "./support/server.js";
import { loseAnswer, settle } from "./support/thumb.js";

const BROKEN_SOCKETS = {
  "is refused": (page) => page.routeWebSocket(/socket$/, (socket) => socket.close()),
  "never speaks": (page) => page.routeWebSocket(/socket$/, () => {}),
  "is forbidden": (page) => page.addInitScript(() => (window.WebSocket = null)),
};

export function networks(server) {
  for (const [how, breakSockets] of Object.entries(BROKEN_SOCKETS)) {
    test(`a table is polled when its socket ${how}`, async (t) => {
      const [ann, bob] = [newToken(), newToken()];
      const code = await server.startParty([ann, bob], { game: "yatzy" });
      const page = await device(t, server, { token: bob });
      await breakSockets(page);
      await page.goto(`/t/${code}`);
      await sees(page, "Ann's turn");
      await server.play(code, ann, "roll", "score chance");
      await sees(page, "Your turn");
      await takeTurn(page);
      await sees(page, "Round 2 of 15");
      assert.equal(await page.getByText("Offline").count(), 0);
      await server.api("DELETE", `tables/${code}`, ann);
      await sees(page, "This table has been closed");
    });
  }

  test("with a stalled socket, a move after a hint counts, and a stale one is told and the table catches up", async (t) => {
    const page = await device(t, server);
    const code = await server.startTable(page.token, { game: "yatzy", dice: "real", hints: true, seats: seats("Ann") });
    await page.routeWebSocket(/socket$/, (socket) => {
      let messages = 0;
      socket.connectToServer().onMessage((message) => (messages += 1) === 1 && socket.send(message));
    });
    await page.goto(`/t/${code}`);
    await enter(page, "12666");
    await press(page, "Hint");
    await press(page, "Close the hint");
    await press(page, "Score 18 in Sixes");
    await sees(page, "Round 2 of 15");

    await page.route("**/moves", (route) => server.play(code, page.token, "write chance 20").then(() => route.continue()), { times: 1 });
    await enter(page, "11111");
    await sees(page, "The throw 1 1 1 1 1 was not saved. The game has moved on");
    assert.deepEqual(await scores(page), [38]);
  });

  test("Position and Odds recover from a lost connection", async (t) => {
    const page = await device(t, server);
    for (const [path, lost, answer] of [["/position?dice=12666", "**/api/advice", "Best: keep 6 6 6"], ["/odds?game=bobing", "**/api/odds*", "Final score"]]) {
      await page.route(lost, (route) => route.abort());
      await page.goto(path);
      await sees(page, "The server cannot be reached.");
      await page.unroute(lost);
      await sees(page, answer);
      assert.equal(await page.getByText("cannot be reached").count(), 0);
    }
  });

  test("Practice judges the first answer after a restart", async (t) => {
    const own = await Server.for(t);
    const page = await device(t, own);
    await page.goto("/practice");
    const question = await page.locator("p.lead").textContent();
    await own.kill();
    await own.launch();
    await page.locator("button.offer").first().click();
    await page.getByRole("region", { name: "Answer" }).waitFor();
    assert.equal(await page.locator("p.lead").textContent(), question);
  });

  test("a set-up sent again after a lost answer starts what is on the form, and the same one only once", async (t) => {
    const page = await device(t, server);
    await page.goto("/new/yatzy");
    for (const [name, isLost] of [["Ann", true], ["Bea", true], ["Bea", false]]) {
      if (isLost) await page.route("**/api/tables", loseAnswer, { times: 1 });
      await page.getByRole("textbox", { name: "Player 1" }).fill(name);
      await Promise.all([isLost && page.waitForEvent("requestfailed"), press(page, "Start the game")]);
    }
    await sees(page, "Your turn");
    const { tables } = await server.api("GET", "tables", page.token);
    assert.deepEqual(tables.map(({ players, phase }) => `${players} ${phase}`).sort(), ["Ann lobby", "Bea playing"]);
  });

  test("corrections made meanwhile are not taken for a throw that was not saved, and do not hide one that was", async (t) => {
    const [ann, bob] = [newToken(), newToken()];
    const code = await server.startParty([bob, ann], { game: "yatzy", dice: "real" });
    await server.play(code, bob, "write chance 20");
    const page = await atTable(t, server, code, { token: ann });
    await page.context().setOffline(true);
    await enter(page, "12666");
    await sees(page, "The throw 1 2 6 6 6 was not saved.");
    await server.play(code, bob, "correct 1 chance 21", "correct 1 chance 22");
    await page.context().setOffline(false);
    await sees(page, "2 corrections");
    assert.equal(await button(page, "Send it again").count(), 1);
    await press(page, "Send it again");
    await sees(page, "rolls 1 2 6 6 6");

    await page.route("**/moves", async (route) => {
      await route.fetch();
      await server.play(code, bob, "correct 1 chance 23");
      await route.abort();
    }, { times: 1 });
    await Promise.all([page.waitForResponse(`**/tables/${code}`), press(page, "Score 18 in Sixes")]);
    await server.play(code, bob, "write ones 3");
    await enter(page, "55555");
    await sees(page, "rolls 5 5 5 5 5");
    assert.equal(await page.getByText("not saved").count(), 0);
  });

  test("a throw that was not saved outlasts two changes of order", async (t) => {
    const [ann, bob] = [newToken(), newToken()];
    const code = await server.startParty([bob, ann, newToken()], { game: "yatzy", dice: "real" });
    await server.play(code, bob, "write chance 20");
    const page = await atTable(t, server, code, { token: ann });
    await page.context().setOffline(true);
    await enter(page, "12666");
    await sees(page, "was not saved.");
    await server.play(code, bob, "order 2 1 3", "order 2 3 1");
    await page.context().setOffline(false);
    await press(page, "Send it again");
    await sees(page, "rolls 1 2 6 6 6");
  });

  test("the daily game says so when the server cannot be reached", async (t) => {
    const page = await device(t, server);
    await page.goto("/");
    const daily = page.getByRole("link", { name: /^Daily game/ });
    await daily.waitFor();
    await page.route("**/api/**", (route) => route.abort());
    await daily.click();
    await sees(page, "The server cannot be reached.");
    await page.unroute("**/api/**");
    await press(page, "Try again");
    await sees(page, "has not played it yet.");
  });

  test("Position shows no other game's boxes while the one that was picked cannot be had", async (t) => {
    const page = await device(t, server);
    await page.goto("/position");
    await sees(page, "254.59 more points");
    await page.route("**/rules/form*", (route) => route.abort());
    await page.getByRole("radio", { name: "Yatzy" }).check();
    await sees(page, "The server cannot be reached.");
    assert.equal(await page.getByRole("checkbox").count(), 0);
    await page.unroute("**/rules/form*");
    await sees(page, "Two pairs");
  });

  test("a late verdict is not put on the puzzle of another habit", async (t) => {
    const page = await device(t, server);
    await page.goto("/practice");
    const judged = new Promise((resolve) => page.route("**/practice/answer", async (route) => resolve([route, await route.fetch()]), { times: 1 }));
    await page.locator("button.offer").first().click();
    const [route, response] = await judged;
    await page.getByLabel("Habit").selectOption("rolling-on");
    await press(page, "To the drills");
    await route.fulfill({ response });
    await settle(page);
    assert.equal(await page.getByRole("region", { name: "Answer" }).count(), 0);
    await page.locator("button.offer").first().click();
    await page.getByRole("region", { name: "Answer" }).waitFor();
  });

  test("an answer that breaks off counts as a lost connection, and is asked for again", async (t) => {
    const breaking = createServer((_, response) => response.writeHead(200, { "content-length": 100 }).write("{", () => response.socket.end()));
    await once(breaking.listen(0, "127.0.0.1"), "listening");
    t.after(() => breaking.close());
    const page = await device(t, server);
    await page.route("**/api/odds*", (route) => route.continue({ url: `http://127.0.0.1:${breaking.address().port}/` }));
    await page.goto("/odds?game=bobing");
    assert.equal(await page.locator(".notice.bad").textContent(), "The server cannot be reached.");
    await page.unroute("**/api/odds*");
    await sees(page, "Final score");
  });

  test("a review that is still being worked out does not ask for a goal that is half typed", async (t) => {
    const page = await device(t, server);
    const code = await server.startTable(page.token, { game: "yatzy", seats: seats("Ann") });
    await server.playOn(code, [page.token]);
    const fullReview = /\/api\/.*\/review(\?goal|$)/;
    await page.route(fullReview, (route) => route.fulfill({ status: 202, json: { job: "1", progress: 0.5 } }));
    const nextGoal = async () => new URL((await page.waitForRequest(fullReview)).url()).searchParams.get("goal");
    await page.goto(`/t/${code}/review`);
    await page.getByLabel("Chart the chance of a total").fill("2");
    await settle(page);
    assert.equal(await nextGoal(), null);
    await press(page, "Chart");
    await settle(page);
    assert.equal(await nextGoal(), "2");
  });
}
