import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { formOf } from "./client.mjs";
import { always, until, useContest } from "./support";

const FORM = { "Content-Type": "multipart/form-data; boundary=edge" };
const OPENING = '--edge\r\nContent-Disposition: form-data; name="file"; filename="bot.ts"\r\n\r\n';

const contest = useContest({ quotas: { uploadMb: 1, entrantMb: 1.5 } });

/** @returns A function that lists what has come into the folder of uploads since this call. */
function watchUploads(options) {
  const list = () => readdirSync(join(contest.dir, "uploads"), options);
  const before = list();
  return () => list().filter((path) => !before.includes(path));
}

/** Sends the start of a request, and never the rest. */
function begin({ url, token }, path, headers, start) {
  const sending = request(url + path, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, ...headers },
  });
  onTestFinished(() => sending.destroy());
  sending.on("error", () => {}).write(start);
  return sending;
}

const refusalOf = async (sending) => (await json((await once(sending, "response"))[0])).error;

test("changes from another origin are refused, and every answer has a strict policy", async () => {
  const { url, visitor, admin } = contest;
  const post = (notice, headers) => admin.send("PATCH", "/api/admin", { notice }, headers);
  expect((await post("own", { Origin: url, "Sec-Fetch-Site": "same-origin" })).code).toBe(200);
  for (const headers of [
    { Origin: "https://example.org" },
    { Origin: "null" },
    { Origin: "http://127.0.0.1:1" },
    { "Sec-Fetch-Site": "cross-site" },
    { "Sec-Fetch-Site": "same-site" },
  ])
    expect((await post("foreign", headers)).code).toBe("other-origin");
  expect((await visitor.get("/api/contest")).notice).toBe("own");

  for (const path of ["/", "/missing", "/api/ladder", "/api/missing", "/api/admin", "/healthz"]) {
    const { headers } = await visitor.send("GET", path, undefined, { Origin: "https://example.org" });
    const policy = headers.get("Content-Security-Policy");
    expect(policy).toMatch(/^default-src 'none'; script-src 'self';.* frame-ancestors 'none'$/);
    expect(policy).not.toMatch(/unsafe|\*|http/);
    expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
    expect(headers.get("Access-Control-Allow-Origin")).toBeNull();
  }
});

test("a bad request is refused with its cause, and none is the server's fault", async () => {
  const { admin, as, notices } = contest;
  const ada = await as("ada");
  const twoFiles = formOf("one");
  twoFiles.append("file", new Blob(["two"]), "two.ts");
  const rows = [
    ["POST /api/sessions", "{", 400, /is not JSON/],
    ["POST /api/sessions", "null", 400, /expected object/],
    ["POST /api/sessions", { name: "ada" }, 400, /^password: it is missing/],
    ["POST /api/sessions", { name: "ada", password: 12345678 }, 400, /^password: expected text\.$/],
    ["PATCH /api/admin", { deadline: "tomorrow" }, 400, /^deadline: expected a time such as .*"tomorrow"/],
    ["PATCH /api/admin", { dedline: null }, 400, /dedline/],
    ["PATCH /api/admin", { joinCode: " " }, 400, /^A join code is/],
    ["GET /api/matches?limit=201", undefined, 400, /^limit: /],
    ["GET /api/matches?before=1e30", undefined, 400, /^before: /],
    ["GET /api/matches?result=loss", undefined, 400, /need an entrant/],
    ["GET /api/matches?entrant=%00%ff'--", undefined, 404, /no such entrant/],
    [`GET /api/matches/${"9".repeat(30)}`, undefined, 404, /no such match/],
    ["GET /api/kits/%ff", undefined, 404, /no such kit/],
    ["GET /api/admin/downloads/constructor", undefined, 404, /no such download/],
    ["DELETE /api/admin/entrants/1", undefined, 404, /no such entrant/],
    ["PUT /api/ladder", undefined, 404, /no such route/],
    ["POST /api/versions", { file: "bot" }, 400, /^Send a multipart form/],
    ["POST /api/versions", new FormData(), 400, /^Send a multipart form/],
    ["POST /api/versions", formOf(""), 400, /is empty/],
    ["POST /api/versions", twoFiles, 400, /^Hand in one file/],
  ];
  for (const [route, body, status, message] of rows) {
    const answer = await (route === "POST /api/versions" ? ada : admin).send(...route.split(" "), body);
    expect
      .soft([answer.status, answer.json.error.message], route)
      .toEqual([status, expect.stringMatching(message)]);
  }
  for (const path of ["/%", "/%00", "/assets/", "/playground/"])
    expect((await admin.send("GET", path)).status, path).toBe(404);
  for (const path of ["/api/events", "/api/admin/downloads/backup"])
    expect((await admin.send("HEAD", path)).status).toBe(200);
  expect((await ada.get("/api/versions")).versions).toEqual([]);
  expect(notices).toEqual([expect.stringMatching(/^Warning: bots run without the sandbox/)]);
});

test("what is too large is refused before it has all been sent, and an upload that is cut short leaves nothing", async () => {
  const { dir, as } = contest;
  const ada = await as("large");
  const stored = watchUploads();
  const tooLarge = { code: "too-large", message: expect.stringMatching(/^An upload may be at most 1 MB/) };
  const declared = begin(ada, "/api/versions", { ...FORM, "Content-Length": 2 ** 30 }, OPENING);
  expect(await refusalOf(declared)).toEqual(tooLarge);
  expect(await refusalOf(begin(ada, "/api/versions", FORM, OPENING + "x".repeat(2 ** 20 + 100)))).toEqual(
    tooLarge,
  );
  expect((await refusalOf(begin(ada, "/api/sessions", {}, " ".repeat(20_000)))).code).toBe("too-large");

  // A sender on a slow line may go on to the end, and use the connection again. This much is more than the HTTP
  // library would wait for, if it were left to clear the request away.
  const slow = begin(ada, "/api/versions", FORM, OPENING + "x".repeat(2 ** 21));
  expect(await refusalOf(slow)).toEqual(tooLarge);
  await once(slow.end(Buffer.alloc(80 * 2 ** 20)), "finish");

  const arriving = () =>
    readdirSync(join(dir, "scratch"), { recursive: true }).filter((path) => path.endsWith("bot.ts"));
  const cut = begin(ada, "/api/versions", FORM, OPENING + always(1));
  await until(() => expect(arriving()).toHaveLength(1));
  cut.destroy();
  await until(() => expect([arriving(), stored()]).toEqual([[], []]));

  await ada.upload("x".repeat(2 ** 20), "largest.txt");
  const { json } = await ada.send("POST", "/api/versions", formOf("y".repeat(2 ** 20), "more.txt"));
  expect(json.error.message).toMatch(/^All your uploads together may be at most 1.5 MB/);
  expect(stored()).toHaveLength(1);
});

test("an account has five uploads a minute, whoever else is at its address", async () => {
  const { as } = contest;
  const [ada, bob] = [await as("eager"), await as("neighbour")];
  for (let count = 0; count < 5; count++) await ada.upload("notes", "notes.txt");
  const { status, headers, json } = await ada.send("POST", "/api/versions", formOf("notes", "notes.txt"));
  expect([status, json.error.message]).toEqual([
    429,
    `The limit on uploads is 5 a minute. Try again in ${headers.get("Retry-After")} s.`,
  ]);
  await bob.upload("notes", "notes.txt");
});

test("a file's name stays text in a header, and is never a path", async () => {
  const ada = await contest.as("odd names");
  const stored = watchUploads({ recursive: true });
  const name = encodeURIComponent('../..\\x/é"; a=b\r\nSet-Cookie: c=d.html');
  const form = `--edge\r\nContent-Disposition: form-data; name="file"; filename*=UTF-8''${name}\r\n\r\n<p>\r\n--edge--`;
  const { id, fileName } = (await ada.send("POST", "/api/versions", form, FORM)).json;
  expect(fileName).toBe('é"; a=bSet-Cookie: c=d.html');
  expect(stored()).toEqual([
    expect.stringMatching(/^[\da-f]{32}$/),
    expect.stringMatching(/^[\da-f]{32}.é_a_bSet-Cookie_c_d\.html$/),
  ]);

  const { headers, bytes } = await ada.send("GET", `/api/versions/${id}/source`);
  const [, encoded] = /^attachment; filename="[\w.-]+"; filename\*=UTF-8''([%\w]+)$/.exec(
    headers.get("Content-Disposition"),
  );
  expect([decodeURIComponent(encoded), String(bytes)]).toEqual([fileName, "<p>"]);
  expect(headers.get("Content-Type")).toBe("application/octet-stream");
});
