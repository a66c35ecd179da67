// Each device's own language.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { atTable, device, press, sees, switchLanguage } from "./support/browser.js";
import { OfflineApp, onBoth } from "./support/offline-app.js";
import { ROOT, Server, newToken, seats } from "./support/server.js";

const ENGLISH = join(ROOT, "crates", "words", "languages", "en");

/** English in Cyrillic letters, so that whatever stays in Latin ones has not come from the catalogue. */
function madeUp(forPages) {
  const files = readdirSync(ENGLISH).filter((name) => name.startsWith("pages") === forPages);
  const text = files.map((name) => readFileSync(join(ENGLISH, name), "utf8")).join("\n");
  const syntaxOrLetter = /^[\w-]+ =|^ *\*?\[[\w-]+\]|\{[^}\n]*|[a-z]/gim;
  const disguised = (found) => (/^[a-z]$/i.test(found) ? String.fromCharCode(found.toLowerCase().charCodeAt(0) + 0x3cf) : found);
  return text.replace(syntaxOrLetter, disguised);
}

/** The Latin words that can be seen or heard, apart from commands, codes, links and the languages' own names. */
function englishOn(page) {
  return page.evaluate(() => {
    const copy = document.getElementById("app").cloneNode(true);
    for (const element of copy.querySelectorAll("code, .code, .language select, textarea")) element.remove();
    const texts = [document.title, document.getElementById("toast").textContent];
    for (const element of copy.querySelectorAll("*")) {
      texts.push(...["aria-label", "title", "alt", "placeholder"].map((name) => element.getAttribute(name)));
      texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
    }
    return (texts.join(" ").match(/\b[a-z]{2,}\b/gi) ?? []).filter((word) => word !== "dicecup");
  });
}

/** Plays a game with a hint, and looks at it, at its review and at each other page. */
async function assertNoEnglish(server, page) {
  const found = new Set();
  const look = async (selector) => {
    await page.locator(selector).first().waitFor();
    for (const word of await englishOn(page)) found.add(`${word} at ${page.url()}`);
  };
  const code = await server.startTable(page.token, { game: "yahtzee", hints: true, seats: [...seats("Аня", "Player 2"), { bot: "casual" }], pace: "instant" });
  await server.play(code, page.token, "roll");
  await page.goto(`/t/${code}`);
  await page.locator("button.offer").first().waitFor();
  await page.keyboard.press("h");
  await look(".hint b");
  await page.locator("header .icon-button").last().click();
  await look("dialog");
  await server.playOn(code, [page.token]);
  await look(".status.over");
  const pages = { [`/t/${code}/review`]: ".step", "/": ".games", "/new/yatzy": "form", "/history": ".history", "/stats": ".stats", "/daily": "form", "/challenge/dcx01": ".notice", "/rules": ".examples", "/odds?game=bobing": "table" };
  for (const [path, selector] of Object.entries(pages)) {
    await page.goto(path);
    await look(selector);
  }
  assert.deepEqual([...found], []);
}

const lang = (page, tag) => page.locator(`html[lang=${tag}]`).waitFor();
const choose = (page, tag) => page.locator(".language select").last().selectOption(tag);

export function languages(server) {
  test("one table shows in three languages, and a device can change its own: on the server", async (t) => {
    const tokens = [newToken(), newToken(), newToken()];
    const code = await server.startParty(tokens, { game: "yatzy" });
    const pages = await Promise.all(["sv-SE", "zh-CN", "fr-FR"].map((locale, seat) => atTable(t, server, code, { token: tokens[seat], locale })));
    await Promise.all([lang(pages[0], "sv"), lang(pages[1], "zh"), lang(pages[2], "en")]);
    await pages[2].getByRole("button", { name: "Table menu" }).click();
    await choose(pages[2], "de");
    await lang(pages[2], "de");
    await server.play(code, tokens[0], "roll", "score large-straight");
    for (const [seat, title] of ["Stor stege", "大顺", "Große Straße"].entries()) {
      await pages[seat].locator(".status p", { hasText: title }).waitFor();
    }
    await pages[2].reload();
    await sees(pages[2], "Dreierpasch");
  });

  onBoth(server, "names and boxes are read alike, however their letters were typed", async (t, server) => {
    const token = newToken();
    const code = await server.startTable(token, { game: "yatzy", seats: seats("Zoe\u0308") });
    const { table } = await server.play(code, token, "ｒｏｌｌ", "score tvåor");
    assert.equal(table.seats[0].name, "Zo\u00eb");
    await assert.rejects(server.play(code, token, "roll", "score tvaor"), /twos is already filled/);
  });

  test("a game in a made-up language has no English left over: on the server", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "dicecup-"));
    t.after(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, "qaa"));
    writeFileSync(join(folder, "qaa", "all.ftl"), madeUp(false));
    writeFileSync(join(folder, "qaa", "pages.ftl"), madeUp(true));
    const own = await Server.for(t, ["--max-rate", "100000"], { env: { DICECUP_LANGUAGES: folder } });
    await assertNoEnglish(own, await device(t, own, { token: own.hostKey, locale: "qaa" }));
  });

  test("a game in a made-up language has no English left over: in the offline app", async (t) => {
    const app = await OfflineApp.for(t, { locale: "zh" });
    await app.page.goto("/");
    await app.page.locator(".games").first().waitFor();
    // In the place of the Chinese that it has unpacked and kept.
    await app.page.evaluate(async (language) => {
      const cache = await caches.open((await caches.keys()).find((name) => name.startsWith("dicecup-languages")));
      await cache.put((await cache.keys())[0], Response.json(language));
    }, { tag: "zh", program: madeUp(false), pages: madeUp(true) });
    await app.page.reload();
    await assertNoEnglish(app, app.page);
  });

  test("only the language in use is fetched, and then it is there without a network, in each new version too: in the offline app", async (t) => {
    const app = await OfflineApp.for(t);
    const { page, version } = app;
    const fetched = [];
    app.server.on("request", ({ url }) => url.includes("/languages/") && fetched.push(url.replace(/.*\/(\w+)\/js\/.*\//, "$1 ")));
    await page.goto("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.deepEqual(fetched, []);
    await choose(page, "sv");
    await lang(page, "sv");
    await choose(page, "en");
    await lang(page, "en");
    app.publish("second");
    await app.update();
    assert.deepEqual(fetched, [`${version} sv.lzma`, "second sv.lzma"]);

    app.stopHosting();
    await page.reload();
    await choose(page, "de");
    await sees(page, "That language has not been fetched yet");
    await choose(page, "sv");
    await lang(page, "sv");
    await page.goto("/rules?game=yatzy");
    await sees(page, "Liten stege");
  });

  test("a browser that cannot run the pages is told so in its own language", async (t) => {
    const options = { locale: "de-AT" };
    for (const page of [await device(t, server, options), (await OfflineApp.for(t, options)).page]) {
      await page.addInitScript(() => (CSS.supports = () => false));
      await page.goto("/");
      await lang(page, "de");
      assert.match(await page.locator("body").innerText(), /^Dieser Browser ist zu alt .* Firefox 121\.$/);
    }

    const { page } = await OfflineApp.for(t, { locale: "sv" });
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("/");
    await page.getByRole("button", { name: "Försök igen" }).waitFor();
    assert.match(await page.locator("body").innerText(), /^Sidan gick inte att ladda\.\s+dicecup behöver WebAssembly/);
  });

  onBoth(server, "the coach's reason follows a change of language", async (t, server) => {
    const page = await device(t, server, { token: null });
    const reason = async () => {
      await page.locator(".ranking summary").first().click();
      return page.locator(".ranking .why p:not(.note)").first().textContent();
    };
    await page.goto("/position?dice=23456");
    assert.match(await reason(), /Large straight/);
    await switchLanguage(page, "de");
    assert.match(await reason(), /Straße/);
  });

  onBoth(server, "Play again names its house rules in the present language", async (t, server) => {
    const page = await device(t, server, { token: null });
    await page.goto("/new/yatzy?rule=order%3Dtop-down&rule=upper-target%3D42");
    await page.locator(".differences").waitFor();
    await press(page, "Start the game");
    await sees(page, "Your turn");
    await page.goto("/");
    await switchLanguage(page, "de");
    assert.equal(await page.locator(".shortcuts b").last().textContent(), "Zwangs-Yatzy");
  });

  test("a daily game's title and an unnamed player are whole on a narrow phone", async (t) => {
    for (const locale of ["de", "zh-CN"]) {
      const page = await device(t, server, { locale, viewport: { width: 320, height: 568 } });
      const today = new Date().toISOString().slice(0, 10);
      const { table } = await server.api("POST", "contest/table", page.token, { player: "Player 1", today });
      await page.goto(`/t/${table.code}`);
      await page.locator(".card").waitFor();
      const isCutOff = (it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 2;
      for (const part of ["h1", ".card thead bdi"]) assert.equal(await page.locator(part).first().evaluate(isCutOff), false, `${part} in ${locale}`);
    }
  });

  test("a chart's scale has the language's decimal sign", async (t) => {
    const page = await device(t, server, { locale: "de" });
    const code = await server.startTable(page.token, { game: "duel", dice: "real", seats: seats("Ann", "Bob") });
    await server.play(code, page.token, "play one-die", "roll 6", "roll 1", "end");
    await page.goto(`/t/${code}/review`);
    await page.locator(".chart .up", { hasText: "%" }).first().waitFor();
    await page.getByRole("radio", { name: "Punkte" }).check();
    assert.deepEqual(await page.locator(".chart .up").allTextContents(), ["0", "0,25", "0,5", "0,75", "1"]);
  });
}
