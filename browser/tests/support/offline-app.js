// The offline app, as scripts/site built it, in a folder of a host that has no rewrites and no special headers.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { readFiles } from "../../site/build.js";
import { host } from "../../site/host.js";
import { Backend } from "./backend.js";
import { PHONE, browser, checkedPage, launchOptions } from "./browser.js";
import { ROOT, Server } from "./server.js";

const SITE = readFiles(process.env.DICECUP_SITE ?? join(ROOT, "dist", "site"));

const LOOK = { viewport: PHONE, reducedMotion: "reduce" };

/** Runs a test of one device twice: against `server`, and against an offline app of its own. */
export function onBoth(server, name, body) {
  test(`${name}: on the server`, async (t) => body(t, server ?? (await Server.for(t))));
  test(`${name}: in the offline app`, async (t) => body(t, await OfflineApp.for(t)));
}

/** The same, against a server of its own. */
export const onBothAfresh = (name, body) => onBoth(null, name, body);

export class OfflineApp extends Backend {
  isStandalone = true;
  hostLink = "/";
  /** What the host has, which a test may change. */
  files = new Map(SITE);

  /** With `onDisk`, it has a browser and a profile to itself. The others keep their storage in memory. */
  static async for(test, { onDisk = false, ...options } = {}) {
    const app = Object.assign(new OfflineApp(), { test, options: { ...LOOK, ...options }, profile: onDisk && mkdtempSync(join(tmpdir(), "dicecup-")) });
    Object.assign(app, await host((name) => app.files.get(name), { folder: "/some/folder/" }));
    await app.launch();
    test.after(async () => {
      await app.context.close();
      app.stopHosting();
      if (app.profile) rmSync(app.profile, { recursive: true, maxRetries: 5 });
    });
    return app;
  }

  async launch() {
    if (this.profile) this.context = await chromium.launchPersistentContext(this.profile, { ...launchOptions(), ...this.options });
    else this.context = await (await browser()).newContext(this.options);
    this.page = await this.newTab();
  }

  /** Its `goto` takes the server's paths too, and then loads the page anew, as it would there. */
  async newTab() {
    const page = await checkedPage(this.test, this.context, this.url);
    const goto = page.goto.bind(page);
    page.goto = async (path) => {
      if (!path.startsWith("/")) return goto(path);
      if (!page.url().startsWith(this.url)) return goto(`${this.url}#${path}`);
      await page.evaluate((path) => history.pushState(null, "", `#${path}`), path);
      return page.reload();
    };
    return page;
  }

  async onlyDevice({ viewport = PHONE, ...media }) {
    await this.page.setViewportSize(viewport);
    await this.page.emulateMedia(media);
    return this.page;
  }

  stopHosting() {
    this.server.close().closeAllConnections();
  }

  /** Ends every process of an app that is `onDisk`, with no warning. */
  async kill() {
    const session = await this.context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const closed = this.context.waitForEvent("close");
    for (const { id } of processInfo) {
      try {
        process.kill(id, "SIGKILL");
      } catch {
        // It has followed its parent.
      }
    }
    await closed;
  }

  /** The name of the folder that has this version's files. */
  get version() {
    return String(this.files.get("service-worker.js")).match(/VERSION = "(\w+)"/)[1];
  }

  /** Replaces all that the host has with another version. */
  publish(version) {
    const renamed = (text) => String(text).replaceAll(this.version, version);
    const namesVersion = (name) => ["index.html", "service-worker.js"].includes(name);
    this.files = new Map([...this.files].map(([name, content]) => [renamed(name), namesVersion(name) ? renamed(content) : content]));
  }

  /** Has the browser look for a new version now, and waits until that one is in charge. */
  update() {
    return this.page.evaluate(async () => {
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
      const { controller } = navigator.serviceWorker;
      if (controller.state !== "activated") await new Promise((resolve) => (controller.onstatechange = resolve));
    });
  }

  /** A request from within the page. There is one device, so the token makes no difference. */
  async api(method, path, _token, body) {
    if (!this.page.url().startsWith(this.url)) await this.page.goto("/");
    await this.page.locator("#app > *").first().waitFor({ state: "attached" });
    const send = async (request) => {
      const carrier = await import(document.querySelector("script[type=module]").src);
      const response = await carrier.send(...request);
      return response.status === 204 ? null : response.json();
    };
    return this.page.evaluate(send, [method, path, typeof body === "string" ? body : JSON.stringify(body)]);
  }
}
