import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { gameScript } from "@arena/playground";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { testWith } from "../../../test/support/programs";
import { typescriptBot } from "../../runner/test/support";
import { formOf } from "./client.mjs";
import { always, script, startContest, unzip } from "./support";

const SECRET = "a trick of the trade";
const game = { ...boulders, houseBots: { random: boulders.houseBots.random } };

async function serve(options) {
  const contest = await startContest({ game, ...options });
  await contest.pause();
  const onLadder = async () =>
    (await contest.visitor.get("/api/ladder")).standings
      .filter(({ isHouse }) => isHouse)
      .map(({ name, versionNumber }) => `${name} ${versionNumber}`)
      .sort();
  const add = (name, source) => contest.admin.send("POST", `/api/admin/house-bots/${name}`, formOf(source));
  return { ...contest, onLadder, add };
}

test("only the organiser sees the source, the log and the faults of their own bot, and the backup has it", async () => {
  const files = {
    "boss.ts": typescriptBot(
      "console.error(trick); if (view.theirLast === 987654) throw new Error(trick); return 2;",
      'import { trick } from "./trick";',
    ),
    "trick.ts": `export const trick = "${SECRET}";`,
  };
  const contest = await serve({ cwd: folderWith(files), houseBots: ["The boss = boss.ts"] });
  const { admin, visitor } = contest;
  const [ada] = await contest.enter({ ada: script(987654) });
  await contest.resume();
  const { id, players } = await ada.challenge("The boss");
  const { version, fault } = players.find(({ name }) => name === "The boss");
  expect(fault).toEqual({ kind: "crash", turn: 1 });

  for (const path of [`/api/matches/${id}`, `/api/matches/${id}/replay`]) {
    expect(String((await admin.send("GET", path)).bytes)).toContain(SECRET);
    for (const viewer of [ada, visitor])
      expect(String((await viewer.send("GET", path)).bytes)).not.toContain(SECRET);
  }
  for (const path of [
    `/api/versions/${version}`,
    `/api/versions/${version}/source`,
    "/api/versions?entrant=The boss",
  ])
    expect([(await ada.send("GET", path)).status, (await admin.send("GET", path)).status]).toEqual([
      404, 200,
    ]);

  const backup = await contest.download("backup");
  for (const [name, text] of Object.entries(files)) expect(String(backup[`setup/${name}`])).toBe(text);
  await contest.close();
  const restored = await serve({
    dir: folderWith(backup),
    cwd: folderWith(files),
    houseBots: ["The boss=boss.ts"],
  });
  expect([await restored.onLadder(), await restored.alerts()]).toEqual([["The boss 1"], []]);
});

test("neither the editor's copy of a game nor its kit has the organiser's own bot", async () => {
  const cwd = folderWith({
    "game.ts": readFileSync("examples/four-in-a-row.ts", "utf8"),
    "boss.ts": `import { FourInARowBot } from "./four-in-a-row";
export default class extends FourInARowBot { play(view) { console.error("${SECRET}"); return view.legalActions[0]; } }`,
  });
  const editor = { playground: folderWith({ "index.html": "" }), playgroundGame: (game) => gameScript(game) };
  const own = { cwd, game: join(cwd, "game.ts"), settings: {}, houseBots: ["boss.ts"] };
  const { visitor, onLadder } = await serve({ ...own, ...editor });
  expect(await onLadder()).toEqual(["boss 1"]);
  const kit = Object.values(await unzip(await visitor.get("/api/kits/ts"))).join();
  for (const text of [String(await visitor.get("/playground/game.js")), kit])
    expect([text.includes("four-in-a-row"), text.includes(SECRET)]).toEqual([true, false]);
});

test("the page adds, replaces and takes off a bot, and its choices stand until the file's change", async () => {
  const [dir, cwd] = [folderWith(), folderWith({ "boss.ts": always(2) })];
  const first = await serve({ dir, cwd, houseBots: ["random", "boss.ts"] });
  await first.as("ada");
  expect((await first.add("guard", script(3))).status).toBe(200);
  expect((await first.add("Guard", script(4))).status).toBe(200);
  await first.admin.patch("/api/admin/house-bots/boss", { isOnLadder: false });
  const refusals = [
    await first.add("guard", typescriptBot("return (;")),
    await first.add("ADA", script(1)),
    await first.add("random", script(1)),
    await first.admin.send("PATCH", "/api/admin/house-bots/gaurd", { isOnLadder: false }),
  ];
  expect(refusals.map(({ json }) => json.error.message)).toEqual([
    expect.stringContaining("bot.ts:4"),
    'Somebody has the name "ADA". Choose another.',
    'One of the game\'s bots has the name "random". Choose another.',
    expect.stringMatching(/: there is no house bot "gaurd"\. Did you mean "?guard/),
  ]);
  expect(await first.onLadder()).toEqual(["guard 2", "random 1"]);
  await first.close();

  // Its file is written again if it is lost.
  rmSync(join(dir, "uploads"), { recursive: true });
  const second = await serve({ dir, cwd, houseBots: ["random", "boss.ts"] });
  expect(await second.onLadder()).toEqual(["guard 2", "random 1"]);
  const { houseBots } = await second.admin.get("/api/admin/house-bots");
  const { version } = houseBots.find(({ name }) => name === "guard");
  expect(String(await second.admin.get(`/api/versions/${version}/source`))).toBe(script(4));
  await second.close();

  // No entrant has handed in, so the settings may still change. The results then go, and the bots stay.
  writeFileSync(join(cwd, "boss.ts"), always(5));
  const third = await serve({ dir, cwd, houseBots: ["boss.ts"], settings: { games: 10, practice: true } });
  expect(await third.onLadder()).toEqual(["boss 1", "guard 1"]);
});

test.each([
  ["boss=gone.py", /"boss=gone\.py" cannot be added: there is no file .*gone\.py/],
  ["randon", /no house bot "randon"\. Did you mean/],
  ["Random=broken.ts", /another house bot is called "Random"/],
  ["boss=broken.ts", /the house bot "boss" cannot be added: .*broken\.ts:4/s],
])("a server with the house bot %s does not start, and says why", async (entry, message) => {
  const cwd = folderWith({ "broken.ts": typescriptBot("return (;") });
  await expect(startContest({ game, cwd, houseBots: [entry] })).rejects.toThrow(message);
});

testWith("bubblewrap")("the organiser's own bot is confined as an entrant's is", async () => {
  const [dir, cwd] = [folderWith(), folderWith({ "notes.txt": "" })];
  const paths = [join(dir, "contest.db"), join(cwd, "notes.txt")];
  const looking = `#!/bin/sh\nfor path in ${paths.join(" ")}; do [ -e $path ] && exit 1; done\n${script(1)}`;
  writeFileSync(join(cwd, "boss.sh"), looking);
  const options = { dir, cwd, houseBots: ["boss.sh"] };
  await expect(serve(options)).rejects.toThrow('"boss" cannot be added');
  expect(await (await serve({ ...options, isolation: "sandbox" })).onLadder()).toEqual(["boss 1"]);
});
