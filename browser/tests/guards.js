// Each guard, as a browser meets it.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { promisify } from "node:util";
import { atTable, device, press, sees } from "./support/browser.js";
import { BINARY, Server, newToken, seats } from "./support/server.js";

/** Sends a request from within a page, as its own device, and gives the code of the refusal. */
function refusalOf(page, path, body) {
  return page.evaluate(async ([path, body, token]) => {
    const init = { method: "POST", headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
    return (await (await fetch(`/api/${path}`, init)).json()).error?.code;
  }, [path, body, page.token]);
}

export function guards(server) {
  test("the address comes first, on loopback unless asked, and a port in use is named", async (t) => {
    const own = await Server.for(t);
    assert(own.output.startsWith(`http://127.0.0.1:${own.port}/\nOnly this computer`));
    assert.match(server.output, /^http:\/\/[\d.]+:\d+\/\n(Scan the code[^]*█{20}|This computer is on no network)/);
    const second = promisify(execFile)(BINARY, ["serve", "--port", own.port], { env: { ...process.env, DICECUP_HOME: own.home } });
    await assert.rejects(second, { code: 1, stderr: new RegExp(`port ${own.port} is in use`) });
  });

  test("another name for this computer, and another site's socket, are refused", async (t) => {
    const code = await server.startTable(newToken(), { game: "duel", seats: seats("Ann", "Bob") });
    const page = await device(t, server, { site: `http://other.test:${server.port}` });
    assert.match(await (await page.goto("/")).text(), /wrong-host/);

    const otherSite = createServer((_, response) => response.end("Another site")).listen(0, "127.0.0.1");
    await once(otherSite, "listening");
    const stranger = await device(t, server, { site: `http://127.0.0.1:${otherSite.address().port}` });
    t.after(() => otherSite.close());
    await stranger.goto("/");
    const failure = stranger.waitForEvent("console", (message) => /WebSocket/.test(message.text()));
    await stranger.evaluate((url) => void new WebSocket(url), `ws://127.0.0.1:${server.port}/api/tables/${code}/socket`);
    assert.match((await failure).text(), /403/);
  });

  test("a watcher has no controls, cannot move, and is kept from the host's pages", async (t) => {
    const code = await server.startTable(newToken(), { game: "yahtzee", seats: seats("Ann") });
    const page = await atTable(t, server, code);
    assert.equal(await page.getByRole("button", { name: /Roll|Undo/ }).count(), 0);
    const { version } = (await server.api("GET", `tables/${code}`)).table;
    assert.equal(await refusalOf(page, `tables/${code}/moves`, { version, move: "roll" }), "not-your-turn");
    assert.equal(await refusalOf(page, `tables/${code}/moves`, { version: 0, move: "roll" }), "stale");
    await page.goto("/games/1/review");
    await sees(page, "This page is the host's");
    await page.goto(`/stats#host=${server.hostKey}`);
    await page.getByRole("heading", { name: "Stats" }).waitFor();
    assert.equal(await page.getByText("played on this device").count(), 0);
    assert(!page.url().includes(server.hostKey));
  });

  test("names stay text, and the policy stops a script that got into the page", async (t) => {
    const name = "<img src=x onerror=f()>";
    const token = newToken();
    const code = await server.startTable(token, { game: "duel", seats: seats(name, "Bob") });
    await server.play(code, token, "play one-die", "end");
    const context = (await device(t, server, { token: server.hostKey })).context();
    const page = await context.newPage();
    for (const path of [`/t/${code}`, `/t/${code}/review`, "/stats?game=duel", "/history?game=duel"]) {
      await page.goto(path);
      await sees(page, name);
      assert.equal(await page.locator("img[src=x]").count(), 0);
    }
    await assert.rejects(page.addScriptTag({ content: "document.title = 'ran'" }), /Trusted|Content Security/);
  });

  test("each limit gets its own clear refusal", async (t) => {
    const limits = { body: 400, upload: 10, name: 5, tables: 1, sockets: 1, "wrong-codes": 1 };
    const own = await Server.for(t, Object.entries(limits).flatMap(([name, most]) => [`--max-${name}`, String(most)]));
    const { code } = (await own.api("POST", "tables", newToken(), { game: "yatzy" })).table;
    const first = await atTable(t, own, code);
    assert.equal(await first.getByLabel("Your name").getAttribute("maxlength"), "5");
    assert.equal(await refusalOf(first, `tables/${code}/join`, { name: "Josephine" }), "illegal");
    assert.equal(await refusalOf(first, `tables/${code}/join`, { name: "x".repeat(500) }), "too-large");

    const second = await device(t, own);
    await second.goto(`/t/${code}`);
    await sees(second, "at its limit of 1 screen");
    await second.goto("/new/yahtzee");
    await press(second, "Start the game");
    await sees(second, "at its limit of 1 open table");
    await second.goto("/");
    await second.getByLabel("Table code").fill("AAAAA");
    for (const message of ["There is no open table with that code.", "Too many wrong codes"]) {
      await press(second, "Join");
      await sees(second, message);
    }

    const host = await device(t, own, { token: own.hostKey });
    await host.goto("/history");
    await host.getByLabel("Upload").setInputFiles({ name: "big.dice", mimeType: "text/plain", buffer: Buffer.alloc(11) });
    await sees(host, "over the limit of 10 bytes");
  });

  test("too many requests are refused", async (t) => {
    const own = await Server.for(t, ["--max-rate", "1"]);
    const page = await device(t, own);
    await page.goto("/rules");
    const refusal = await page.evaluate(async () => {
      for (;;) {
        const { error } = await (await fetch("/api/session")).json();
        if (error) return error;
      }
    });
    assert.deepEqual(refusal, { code: "too-fast", message: "too many requests: the limit is 1 a second" });
  });

  test("a guest without an invitation is told so before filling in a form", async (t) => {
    const own = await Server.for(t, ["--by-invitation"]);
    for (const [token, notices] of [[newToken(), 1], [own.hostKey, 0]]) {
      const page = await device(t, own, { token });
      for (const path of ["/new/yatzy", "/party", "/daily"]) {
        await page.goto(path);
        await page.locator("h1").waitFor();
        assert.equal(await page.getByText("ask the host for the invitation link").count(), notices, path);
      }
    }
  });
}
