import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@arena/game";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { ROUTES } from "../src/api/routes";
import { DOWNLOADS } from "../src/downloads/routes";
import { fileNameOf } from "./client.mjs";
import { startServerProcess } from "./server-process.mjs";
import { QUICK, script, until, visit } from "./support";

/** More than a connection holds, so that the server is still sending when its client leaves. */
const LARGE = randomBytes(6 * 2 ** 20);
/** Ada hands it in first, so an upload that does arrive whole is a repeat, and adds nothing. */
const BOT = script(1);
const FORM = `--edge\r\nContent-Disposition: form-data; name="file"; filename="${fileNameOf(BOT)}"\r\n\r\n${BOT}\r\n--edge--`;

/** What a client does before it leaves. */
const MOMENTS = {
  "while sending": (socket, request, random) => send(socket, request.slice(0, random.int(request.length))),
  "just before its last byte": (socket, request) => send(socket, request.slice(0, -1)),
  // From at once to a quarter of a second for a download, which starts a thread first.
  "while waiting": (socket, request, random) =>
    send(socket, request).then(() => sleep(random.int(request.includes("/downloads/") ? 250 : 5))),
  "while receiving": (socket, request) => Promise.all([send(socket, request), once(socket, "readable")]),
  "with a second request queued": (socket, request) =>
    Promise.all([send(socket, request + request), once(socket, "readable")]),
};

const send = (socket, text) => new Promise((resolve) => socket.write(text, resolve));

function requestOf({ method, path, body }, token) {
  const content = body === "file" ? FORM : body ? '{ "opponent": "bob" }' : "";
  const type = body === "file" ? "multipart/form-data; boundary=edge" : "application/json";
  const headers = `Authorization: Bearer ${token}\r\nContent-Type: ${type}\r\nContent-Length: ${content.length}`;
  return `${method} ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n\r\n${content}`;
}

/** Every route, with a path that leads somewhere, and then the pages. Those that may end uploads come last. */
function everyRoute(ids) {
  const routes = Object.values(ROUTES).flatMap((route) => {
    const values = route.path.endsWith("/downloads/:name")
      ? DOWNLOADS
      : [Object.entries(ids).find(([start]) => route.path.startsWith(start))?.[1] ?? 1];
    return values.map((value) => ({ ...route, path: route.path.replace(/:\w+/g, value) }));
  });
  const pages = ["/", "/missing", "/playground/large.js", "/playground/contest.js", "/finals/"];
  const all = [...pages.map((path) => ({ method: "GET", path })), ...routes];
  const isLast = ({ method, who }) => Number(method !== "GET" && who === "organiser");
  return all.sort((a, b) => isLast(a) - isLast(b));
}

/** What a process has open. Only Linux tells. */
function handlesOf(pid) {
  const folder = `/proc/${pid}/fd`;
  const all = existsSync(folder)
    ? readdirSync(folder).map((fd) => `${fd} ${readlinkSync(join(folder, fd))}`)
    : [];
  // SQLite keeps a closed connection's handle for the next one, since closing it would end the others' locks.
  return all.filter((handle) => !handle.endsWith("contest.db"));
}

test("a client can leave every route at any moment, and the server lives and keeps nothing of it", async () => {
  const server = await startServerProcess("boulders", {
    ...QUICK,
    dir: folderWith(),
    playground: folderWith({ "large.js": LARGE }),
    quotas: { uploadsPerMinute: 100 },
  });
  onTestFinished(server.kill);
  const contest = await visit(server);
  await contest.pause();
  const [ada] = await contest.enter({ ada: BOT, bob: script(2) });
  const large = await ada.handIn(LARGE, "large.zip");
  await contest.resume();
  const match = await ada.challenge("bob");
  await contest.pause();
  await until(async () =>
    expect((await ada.get("/api/ladder")).matches).toBe(
      (await ada.all("/api/matches", "matches")).filter(({ kind }) => kind === "ladder").length,
    ),
  );
  // Their threads stay, as do those of the checks and the ladder.
  await ada.get("/api/kits/py");
  await ada.get("/api/languages");
  await ada.get(`/api/matches/${match.id}/transcript`);
  const routes = everyRoute({
    "/api/versions/": large.id,
    "/api/matches/": match.id,
    "/api/kits/": "py",
    // The name is taken, so no bot is added.
    "/api/admin/house-bots/": "bob",
    "/api/admin/entrants/": (await contest.as("spare")).id,
  });
  const scratch = () => readdirSync(join(server.dir, "scratch"));
  const before = await until(() => [...scratch(), ...handlesOf(server.pid)]);

  const random = new Random("leaving");
  for (const route of routes) {
    const { token } = await contest.as(route.who === "organiser" ? "admin" : "ada");
    for (const [moment, act] of Object.entries(MOMENTS)) {
      const socket = connect(Number(new URL(server.localUrl).port), "127.0.0.1");
      try {
        await once(socket, "connect");
        await act(socket, requestOf(route, token), random);
      } catch (cause) {
        throw new Error(`The server had gone by ${route.method} ${route.path}, ${moment}.`, { cause });
      }
      socket.on("error", () => {})[random.pick(["destroy", "resetAndDestroy"])]();
    }
  }

  await until(() =>
    expect([...scratch(), ...handlesOf(server.pid)].filter((one) => !before.includes(one))).toEqual([]),
  );
  expect(readdirSync(join(server.dir, "uploads"))).toHaveLength(3);
  expect(await contest.alerts()).toEqual([]);
  expect(Object.keys(await contest.download("tables"))).toContain("ladder.csv");
  expect(await server.close()).toBe(0);
});
