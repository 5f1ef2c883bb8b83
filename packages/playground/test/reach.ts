// What a bot must not reach from its sandbox, and a server of the test's own for it to try.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { textOf } from "./browser";
import { typescriptBot } from "./write";

/** Each way in which a worker can send a request to `url`. */
export const REQUESTS = {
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
export function attempts(listener, page) {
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
export async function listen() {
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

/** Plays Boulders by hand against a draft, whose worker then lives on between turns, until it throws what it reached. */
export async function expectNothingReached(page) {
  const { url, heard } = await listen();
  await page.write(
    typescriptBot(
      `if (view.game === 0) eval(${JSON.stringify(attempts(url, page.url()))});`,
      'if (globalThis.reached) throw new Error("reached " + globalThis.reached);',
      "return 1;",
    ),
  );
  await page.getByRole("link", { name: "Play by hand" }).click();
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("your bot");
  const playOn = async () => {
    await page.keyboard.press("1");
    return page.locator(".by-hand .result p").allTextContents();
  };
  await expect.poll(playOn, { interval: 250 }).toHaveLength(1);
  await textOf(page, ".by-hand .result p").toMatch(/By forfeit of your bot: .*reached \[\]/);
  expect(heard.connections).toBe(0);
}
