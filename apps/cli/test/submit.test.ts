// `submit` at the address of something that is not a contest.
import { createServer } from "node:http";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { ContestClient, contestShape, parseAddress } from "../src/contest/client";
import { run } from "./tournament-command";

async function serve(answer) {
  const server = createServer(answer);
  onTestFinished(() => void server.close().closeAllConnections());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}`;
}

function flood(response) {
  if (!response.destroyed) response.write(" ".repeat(2 ** 20), () => flood(response));
}

test.each([
  ["a page", (response) => response.end("<html>"), "its answer is not JSON"],
  ["null", (response) => response.end("null"), "its answer should be an object"],
  ["other JSON", (response) => response.end('{"title":"Wiki"}'), "its answer.game is missing"],
  ["an odd error", (response) => response.writeHead(500).end('{"error":{"message":{}}}'), "HTTP 500"],
  ["no end of text", flood, "its answer is not JSON"],
])("an answer that is %s is no contest's", async (_, answer, cause) => {
  const client = new ContestClient(await serve((_, response) => answer(response)));
  await expect(client.ask("GET /api/contest", {}, contestShape)).rejects.toThrow(
    `no contest answers at ${client.address} (${cause}`,
  );
});

test.each([
  ["says nothing", () => {}],
  ["stops halfway", (_, response) => response.write("{")],
])("a server that %s is given up on", async (_, answer) => {
  const client = new ContestClient(await serve(answer), 50);
  await expect(client.ask("GET /api/contest", {}, contestShape)).rejects.toThrow(
    "it gave no answer within 0.05 s",
  );
});

test("an upload is not called accepted by a server that only says yes", async () => {
  const everything = { title: "Cup", game: "boulders", limits: { uploadBytes: 99 }, me: { name: "Ada" } };
  const url = await serve((request, response) =>
    request.resume().on("end", () => response.end(JSON.stringify(everything))),
  );
  expect(await run(folderWith({ "bot.py": "" }), ["submit", url, "bot.py", "--name", "Ada"])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(`arena: no contest answers at ${url} (its answer.id is missing).`),
  });
});

test("submit says when no contest is there, and follows no redirection", async () => {
  const cwd = folderWith({ "bot.js": "" });
  let status = 404;
  const other = createServer((_, response) =>
    response
      .writeHead(status, { Connection: "close", ...(status === 308 && { Location: "/there" }) })
      .end("<html>"),
  );
  onTestFinished(() => void other.close());
  await new Promise((resolve) => other.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${other.address().port}`;
  const complaint = async (bot) => (await run(cwd, ["submit", url, bot])).stderr;
  const ask = () => new ContestClient(url).ask("GET /api/contest", {}, contestShape);

  expect(await complaint("nothing.py")).toBe('arena: there is no file or folder "nothing.py".\n');
  expect(await complaint("bot.js")).toBe(`arena: no contest answers at ${url} (HTTP 404).\n`);
  status = 308;
  await expect(ask()).rejects.toThrow("has moved to /there");
  await new Promise((resolve) => other.close(resolve));
  await expect(ask()).rejects.toThrow(/cannot reach .*ECONNREFUSED/);
});

test("an address is its origin, whatever page follows it", () => {
  const parts = [
    fc.constantFrom("", "http://", "https://"),
    fc.ipV4(),
    fc.integer({ min: 1024, max: 65535 }),
  ];
  fc.assert(
    fc.property(...parts, fc.webPath(), (scheme, host, port, path) => {
      expect(parseAddress(` ${scheme}${host}:${port}${path} `)).toBe(`${scheme || "http://"}${host}:${port}`);
    }),
    { seed: 1 },
  );
  for (const text of ["", "ftp://host", "two words"])
    expect(() => parseAddress(text)).toThrow("such as http://");
});
