import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { boulders } from "@arena/bots";
import { readTournamentFile, runTournament } from "@arena/runner";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { withEnv } from "../../runner/test/support";
import { moduleBot, pythonBot, SEARCHERS } from "../../runner/test/wasm-bots";
import { always, startContest } from "./support";

const withOnlyNode = (work) => withEnv({ PATH: "" }, work);

test("with only Node, a contest runs through its finals, which repeat exactly beside a busy loop", () =>
  withOnlyNode(async () => {
    const contest = await startContest({ isolation: undefined, time: "0.05+0.005", finals: { rounds: 1 } });
    expect([contest.isolation, await contest.alerts()]).toEqual(["wasm", []]);
    await contest.pause();
    const bots = { ...SEARCHERS, ...moduleBot("") };
    for (const [file, content] of Object.entries(bots))
      expect(await (await contest.as(`the ${file}`)).handIn(content, file)).toMatchObject({ problem: null });

    const other = await contest.as("other");
    const java = await other.upload("public class Mine {}", "Mine.java").catch((error) => error);
    expect(java.message).toContain("runs bots as WebAssembly, so it cannot run Java");
    for (const [top, reason] of [
      ["import numpy", "needs the library numpy, which WebAssembly's sandbox does not have"],
      ["from threading import Thread", "threads or processes"],
    ]) {
      const verdict = await other.handIn(pythonBot("return 1", top)["bot.py"], "bot.py");
      expect(verdict).toMatchObject({ status: "rejected", problem: expect.stringContaining(reason) });
    }

    const { standings } = await contest.playFinals();
    expect(standings.map(({ forfeits }) => forfeits)).toEqual([0, 0, 0]);
    await contest.admin.post("/api/admin/finals/reveal", { step: 1000 });
    const finals = await contest.download("finals");
    const file = await readTournamentFile(join(folderWith(finals), "finals/finals.toml"));

    const busy = spawn(process.execPath, ["-e", "for (const end = Date.now() + 3000; Date.now() < end; );"]);
    onTestFinished(() => void busy.kill());
    const out = folderWith();
    await runTournament({ ...file, game: boulders, jobs: 1, out, replays: "all" });
    const names = readdirSync(join(out, "replays"));
    expect(names).toHaveLength(3);
    for (const name of names)
      expect(readFileSync(join(out, "replays", name), "utf8")).toBe(
        String(finals[`finals/results/replays/${name}`]),
      );
  }));

test("a contest keeps its kind of clock, whatever works on the machine later", async () => {
  const options = { dir: folderWith(), isolation: undefined };
  const first = await withOnlyNode(() => startContest(options));
  await first.enter({ ann: always(1) });
  await first.close();
  const second = await startContest(options);
  expect([second.isolation, (await second.visitor.get("/api/contest")).isWasm]).toEqual(["wasm", true]);
  await second.close();

  const native = { ...options, isolation: "process" };
  await expect(startContest(native)).rejects.toThrow("bots as WebAssembly, and now has uploads");
  await (await startContest({ ...native, newSeason: true })).close();
  await expect(withOnlyNode(() => startContest(options))).rejects.toMatchObject({ code: "no-sandbox" });
});
