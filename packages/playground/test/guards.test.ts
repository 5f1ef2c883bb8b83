import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished } from "vitest";
import { testWith } from "../../../test/support/programs";
import { textOf } from "./browser";
import { PLACES } from "./places";
import { FAULT_LINE, HEADLINE, PROBLEM, pythonBot, typescriptBot, useWriteView } from "./write";

const test = testWith("chromium");
const open = useWriteView({ time: "3+0.004" });

/** Each way in which a worker can send a request to `url`. */
const REQUESTS = {
  fetch: "fetch(url, { mode: 'no-cors', credentials: 'include' })",
  xhr: "{ const request = new XMLHttpRequest(); request.open('GET', url, false); request.send(); }",
  script: "importScripts(url)",
  module: "import(url)",
  socket: "opened(new WebSocket(url.replace('http', 'ws')))",
  events: "opened(new EventSource(url))",
  font: "new FontFace('a', 'url(' + url + ')').load()",
  worker: `new Promise((yes, no) => {
    const code = "fetch('" + url + "').then(() => true, () => false).then(postMessage)";
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    Object.assign(worker, { onmessage: ({ data }) => (data ? yes : no)(), onerror: no });
  })`,
};
/** Each way to something that the browser keeps. Workers lack the last two, and frames have them. */
const STORES = {
  database: "opened(indexedDB.open('a'))",
  cache: "caches.open('a')",
  files: "navigator.storage.getDirectory()",
  ownSite: "fetch(page, { credentials: 'include' })",
  drafts: "localStorage.length",
  cookies: "document.cookie",
};

/** A script that tries all of those. Once each has settled, it sets `reached` to the names of those that worked. */
function attempts(listener, page) {
  const tries = Object.entries({ ...REQUESTS, ...STORES }).map(
    ([name, code]) => `(async (url) => ${code})("${listener}${name}").then(() => "${name}", () => [])`,
  );
  return `{
    const page = "${page}";
    const opened = (it) => new Promise((yes, no) => Object.assign(it, { onopen: yes, onsuccess: yes, onerror: no }));
    Promise.all([${tries}]).then((names) => { globalThis.reached = JSON.stringify(names.flat()); });
  }`;
}

/** A server on the loopback that notes every connection, and answers anyone. */
async function listen() {
  const heard = { connections: 0, paths: new Set() };
  const server = createServer(({ url }, response) => {
    heard.paths.add(url.slice(1));
    const type = url === "/" ? "text/html" : "text/javascript";
    response.writeHead(200, { "Content-Type": type, "Access-Control-Allow-Origin": "*" }).end();
  });
  server.on("connection", () => heard.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/`, heard };
}

/** Plays by hand against the draft, whose worker then lives on between turns, until it throws what it reached. */
async function expectNothingReached(page, botOf) {
  const { url, heard } = await listen();
  await page.write(botOf(JSON.stringify(attempts(url, page.url())), url));
  await page.getByRole("link", { name: "Play by hand" }).click();
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("your bot");
  await page.getByText("Starting your bot").waitFor({ state: "detached", timeout: 100_000 });
  const playOn = async () => {
    await page.keyboard.press("1");
    return page.locator(".by-hand .result p").allTextContents();
  };
  await expect.poll(playOn, { timeout: 30_000, interval: 250 }).toHaveLength(1);
  await textOf(page, ".by-hand .result p").toMatch(/By forfeit of your bot: .*reached \[\]/);
  expect(heard.connections).toBe(0);
  await page.getByRole("link", { name: "Write" }).first().click();
}

/** Each draft is stopped with its message, and is still there afterwards. */
async function expectStopped(page, drafts) {
  for (const [text, message, line] of drafts) {
    await page.run(text);
    await textOf(page, PROBLEM).toMatch(message);
    if (line) await textOf(page, FAULT_LINE).toBe(text.split("\n")[line - 1].trim());
    expect(await page.draft()).toBe(text);
  }
}

test("outside the sandbox, the same attempts get through", async () => {
  const { url, heard } = await listen();
  const page = await open("from disk", "Boulders");
  await page.goto(url);
  const script = `${attempts(url, url)} setInterval(() => globalThis.reached && postMessage(reached), 10);`;
  const reached = await page.evaluate((code) => {
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    return new Promise((done) => worker.addEventListener("message", ({ data }) => done(data)));
  }, script);
  expect(JSON.parse(reached)).toEqual(expect.arrayContaining(["database", "cache", "files", "ownSite"]));
  expect([...heard.paths]).toEqual(expect.arrayContaining(Object.keys(REQUESTS)));
});

describe.each(PLACES)("%s,", (place) => {
  test("a TypeScript bot reaches nothing, and its loop, flood or crash ends only that run", async () => {
    const page = await open(place, "Boulders");
    await expectNothingReached(page, (script) =>
      typescriptBot(
        `if (view.game === 0) eval(${script});`,
        'if (globalThis.reached) throw new Error("reached " + globalThis.reached);',
        "return 1;",
      ),
    );
    await expectStopped(page, [
      [typescriptBot("const a = 1;", "while (a) {}"), /ran out of time.*endless loop/, 6],
      [
        typescriptBot('for (;;) console.log("x".repeat(100_000));'),
        /flooded its log.*endless loop.*print less/,
        5,
      ],
      [typescriptBot("return this.play(view);"), /it threw RangeError: Maximum call stack/],
    ]);

    const endless = typescriptBot("while (true) {}");
    await page.write(endless);
    await page.button("Run").click();
    await page.button("Stop").click();
    await page.reload();
    expect(await page.draft()).toBe(endless);
    await page.run(typescriptBot("return 1;"));
    await textOf(page, HEADLINE).toMatch(/bot/);
    await textOf(page, PROBLEM).toBe("");
  });

  test("a Python bot reaches nothing, and its loop, flood or crash ends only that run", async () => {
    const page = await open(place, "Boulders", "Python");
    await expectNothingReached(page, (script, url) =>
      pythonBot(
        "import contextlib, js, socket",
        "if view.game == 0:",
        `    js.eval(${script})`,
        `    with contextlib.suppress(OSError): socket.socket().connect(("127.0.0.1", ${new URL(url).port}))`,
        'if hasattr(js, "reached"): raise Exception("reached " + js.reached)',
        "return 1",
      ),
    );
    await expectStopped(page, [
      [pythonBot("a = 1", "while a: pass"), /ran out of time.*endless loop/, 6],
      [pythonBot('while True: print("x" * 100_000)'), /flooded its log.*endless loop.*print less/],
      [pythonBot("return self.play(view)"), /it raised RecursionError/, 5],
    ]);
    await page.run(pythonBot("return 1"));
    await textOf(page, HEADLINE).toMatch(/bot/);
    await textOf(page, PROBLEM).toBe("");
  });
});

test("a bot that hangs inside a built-in function has its worker ended", async () => {
  const page = await open("from disk", "Boulders");
  const backtracking = typescriptBot('return Number(/^(a+)+$/.test("a".repeat(99) + "b"));');
  await expectStopped(page, [[backtracking, /stopped answering, so the run was ended/]]);
  await page.run(typescriptBot("return 1;"));
  await textOf(page, HEADLINE).toMatch(/bot/);
});
