// The site on a static host, and `nimlab` on localhost.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { program, serve } from "../server.js";

const TYPES = { html: "text/html; charset=utf-8", js: "text/javascript", png: "image/png" };
const plays = (page, name = "Your turn") => expect(page.getByRole("heading", { name })).toBeVisible();
const IN_SPANISH = /Tu turno|Te toca/;
const isKept = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

/** The name that a teacher gives out, and the addresses that are not answered with a file. */
const hosts = {
  "serves index.html for its folder": ["", {}],
  "has nothing at its folder": ["index.html", { "/maths/": [404] }],
  "redirects its folder to index.html": ["", { "/maths/": [302, "/maths/index.html"] }],
  "redirects its folder elsewhere": ["index.html", { "/maths/": [302, "/"], "/": [200] }],
  "redirects index.html to its folder": ["", { "/maths/index.html": [308, "/maths/"] }],
};

for (const [kind, [given, odd]] of Object.entries(hosts)) {
  test(`a copy on a host that ${kind} can be installed, opens offline in its language, and picks up a new version`, async ({ page }, info) => {
    const folder = info.outputPath("site");
    execFileSync(program, ["export", "--site", folder], { stdio: "ignore" });
    const host = createServer((request, response) => {
      const [status, location] = odd[request.url] ?? (request.url.startsWith("/maths/") ? [] : [404]);
      if (status) return response.writeHead(status, location && { location }).end();
      const name = request.url.slice("/maths/".length).split("?")[0] || "index.html";
      // As long a life as any host gives its files.
      response.writeHead(200, { "content-type": TYPES[name.split(".")[1]] ?? "text/plain", "cache-control": "max-age=86400" }).end(readFileSync(`${folder}/${name}`));
    });
    const start = (port) => once(host.listen(port, "127.0.0.1"), "listening");
    const stop = () => new Promise((done) => (host.close(done), host.closeAllConnections()));
    await start(0);
    const { port } = host.address();
    const visit = async (name = given) => (await page.goto("about:blank"), await page.goto(`http://127.0.0.1:${port}/maths/${name}#/play?lang=es`), plays(page, IN_SPANISH));
    const fromHomeScreen = () => visit(JSON.parse(readFileSync(`${folder}/manifest.webmanifest`)).start_url);
    await fromHomeScreen();
    await isKept(page);
    await visit();
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await stop();
    await visit();

    writeFileSync(`${folder}/index.html`, readFileSync(`${folder}/index.html`, "utf8").replace('<meta name="nimlab-source" content="', '<meta name="newer">$&newer'));
    await start(port);
    await fromHomeScreen();
    await expect(page.locator("meta[name=newer]")).toHaveCount(1);
    await stop();
    await visit();
    await expect(page.locator("meta[name=newer]")).toHaveCount(1);
  });
}

test("the copy that `nimlab` serves opens after it has stopped", async ({ page }) => {
  const server = await serve("--port", "0");
  await page.goto(`${server.base}index.html`);
  await plays(page);
  await page.goto(server.link);
  await isKept(page);
  await server.stop();
  await page.reload();
  await plays(page);
});

test("a language that cannot be fetched says so, and comes when it is chosen again", async ({ page }) => {
  const server = await serve("--port", "0");
  await page.route(/language-es/, (route) => route.fulfill({ body: "<p>Log in to the Wi-Fi" }), { times: 1 });
  await page.goto(`${server.base}#/play?lang=es`);
  await expect(page.getByRole("alert").filter({ hasText: "Español needs a network" })).toBeVisible();
  await plays(page);
  await page.locator(".language").click();
  await page.getByRole("button", { name: "Español" }).click();
  await plays(page, IN_SPANISH);
  await expect(page.locator(".notice")).toHaveCount(0);

  await page.goto(`${server.base}#/print/board?also=fr`);
  await expect(page.locator(".paper [lang=fr]").first()).toBeAttached();
  await server.stop();
});
